package qilab.web.handmark;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.course.Exercise;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Text;
import qilab.web.account.Account;
import qilab.web.http.FormFields;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedForm;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.mark.ClassRubric;

/** How far an exercise's marking has come, and the instructor's choices about it. */
record MarkingPage(MarkingQueue queue, PageRenderer pages) implements Routes {
    private static final String PATH = Link.MARKING.route();
    private static final int PER_PAGE = 100;

    @Override
    public void addTo(Router routes) {
        routes.get(PATH, this::open, RouteAccess.STAFF);
        routes.post(PATH + "/share", RefusedForm.showingAgain(this::share, this::show), RouteAccess.INSTRUCTOR);
        routes.post(PATH + "/rubric", RefusedForm.showingAgain(this::adopt, this::show), RouteAccess.INSTRUCTOR);
        routes.post(
                PATH + "/published", ctx -> set(ctx, queue.stores().rubrics()::setPublished), RouteAccess.INSTRUCTOR);
        routes.post(
                PATH + "/anonymous", ctx -> set(ctx, queue.stores().rubrics()::setAnonymous), RouteAccess.INSTRUCTOR);
    }

    /** The gradebook's links name an account, which leads to its work unless names are hidden. */
    private void open(Context ctx) {
        Exercise exercise = exercise(ctx);
        Optional.ofNullable(ctx.queryParam("open"))
                .filter(account -> !marking(exercise).anonymous())
                .flatMap(account -> queue.records().accounts().students().stream()
                        .filter(student -> student.id().equals(account))
                        .findFirst())
                .ifPresentOrElse(
                        student -> ctx.redirect(
                                Link.MARKING_WORK.path(ctx, exercise.id(), WorkToMark.key(exercise.id(), student)),
                                HttpStatus.SEE_OTHER),
                        () -> show(ctx, RefusedForm.NONE));
    }

    private void show(Context ctx, RefusedForm retry) {
        Exercise exercise = exercise(ctx);
        ClassRubric marking = marking(exercise);
        List<WorkToMark> all = queue.of(exercise);
        String filter = Objects.requireNonNullElse(ctx.queryParam("show"), "").replaceAll("[^\\w-]", "");
        List<WorkToMark> found = all.stream().filter(filter(filter)).toList();
        int page = FormFields.page(ctx);
        Map<String, Integer> orphans = queue.stores().rubrics().orphans(exercise);

        Map<String, Object> model = new HashMap<>();
        model.put("exercise", exercise);
        model.put("marking", marking);
        model.put("retry", retry);
        model.put("saved", ctx.queryParam("saved") != null);
        model.put("here", Link.MARKING.path(ctx, exercise.id()) + "?show=" + filter + "&page=" + page + "&");
        model.put("progress", MarkingProgress.of(null, all));
        model.put("shares", shares(all));
        model.put("markers", queue.markers());
        model.put(
                "busy",
                all.stream().flatMap(work -> Stream.ofNullable(work.marker())).collect(Collectors.toSet()));
        model.put("filter", filter);
        model.put(
                "rows",
                found.stream().skip((page - 1L) * PER_PAGE).limit(PER_PAGE).toList());
        model.put("page", page);
        model.put("more", found.size() > page * PER_PAGE);
        model.put("orphans", orphans);
        model.put("stamp", RubricStore.stamp(exercise, marking.rubric(), orphans));
        model.put(
                "heirs",
                exercise.rubric().items().stream()
                        .filter(item -> marking.rubric().item(item.id()).isEmpty())
                        .toList());
        String visitor = Visitor.of(ctx).account();
        Stream.concat(
                        all.stream().filter(work -> work.belongsTo(visitor)),
                        all.stream().filter(work -> work.marker() == null))
                .filter(WorkToMark::needsAttention)
                .findFirst()
                .ifPresent(first -> model.put("first", first));
        pages.render(ctx, "handmark/overview", model);
    }

    /** @param name one of these words, or a marker's account */
    private static Predicate<WorkToMark> filter(String name) {
        return switch (name) {
            case "" -> work -> true;
            case "unmarked" -> work -> work.total().awaitsMarking();
            case "flagged" -> WorkToMark::isFlagged;
            case "asked" -> WorkToMark::isAsked;
            case "unshared" -> work -> work.marker() == null;
            default -> work -> work.belongsTo(name);
        };
    }

    private List<MarkingProgress> shares(List<WorkToMark> all) {
        return Stream.concat(
                        queue.markers().stream()
                                .map(marker -> MarkingProgress.of(
                                        marker,
                                        all.stream().filter(filter(marker.id())).toList())),
                        Stream.of(MarkingProgress.of(
                                null, all.stream().filter(filter("unshared")).toList())))
                .filter(share -> share.students() > 0)
                .toList();
    }

    private void share(Context ctx) {
        Exercise exercise = exercise(ctx);
        List<String> ticked = RequestBodies.fields(ctx, "marker");
        List<Account> markers = queue.markers().stream()
                .filter(marker -> ticked.contains(marker.id()))
                .toList();
        if (markers.isEmpty()) {
            throw FormFields.mistake(Text.tr("Choose at least one marker."));
        }
        // In the order of the keys, so that a marker's share says nothing about the students' ids.
        List<WorkToMark> all = queue.of(exercise).stream()
                .sorted(Comparator.comparing(WorkToMark::key))
                .toList();
        queue.stores().shares().replace(Visitor.of(ctx).account(), exercise.id(), ShareOut.among(markers, all));
        saved(ctx, exercise);
    }

    private void adopt(Context ctx) {
        Exercise exercise = exercise(ctx);
        Map<String, String> heirs = new HashMap<>();
        for (Rubric.Item item : marking(exercise).rubric().items()) {
            String choice = RequestBodies.field(ctx, "heir-" + item.id());
            if (!choice.isEmpty()) {
                heirs.put(item.id(), choice.equals("-") ? "" : choice);
            }
        }
        queue.stores().rubrics().adopt(Visitor.of(ctx).account(), exercise, MarkingForms.seen(ctx, "rubric"), heirs);
        if (exercise.rubric().isEmpty()) {
            ctx.redirect(Link.STAFF_EXERCISE.path(ctx, exercise.id()), HttpStatus.SEE_OTHER);
        } else {
            saved(ctx, exercise);
        }
    }

    private void set(Context ctx, Switch setting) {
        Exercise exercise = exercise(ctx);
        String value = RequestBodies.field(ctx, "value");
        if (!value.matches("true|false")) {
            throw RefusedRequest.badField("value");
        }
        setting.set(Visitor.of(ctx).account(), exercise.id(), Boolean.parseBoolean(value));
        saved(ctx, exercise);
    }

    private Exercise exercise(Context ctx) {
        Exercise exercise = queue.records().exercises().of(ctx);
        if (marking(exercise).rubric().isEmpty()) {
            throw new RefusedRequest(
                    HttpStatus.NOT_FOUND, Text.tr("This exercise has no rubric, so nothing is marked by hand."));
        }
        return exercise;
    }

    private ClassRubric marking(Exercise exercise) {
        return queue.records().marks().byHand().rubric(exercise.id());
    }

    private static void saved(Context ctx, Exercise exercise) {
        ctx.redirect(Link.MARKING.path(ctx, exercise.id()) + "?saved", HttpStatus.SEE_OTHER);
    }

    @FunctionalInterface
    private interface Switch {
        void set(String actor, String exercise, boolean value);
    }
}
