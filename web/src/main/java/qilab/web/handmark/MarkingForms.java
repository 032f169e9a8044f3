package qilab.web.handmark;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.web.audit.StaffEdit;
import qilab.web.http.FormFields;
import qilab.web.http.FormVersion;
import qilab.web.http.Link;
import qilab.web.http.RefusedForm;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.mark.MarkingBasis;

/** The routes of the marking view, and what its forms do. */
record MarkingForms(MarkingQueue queue, MarkingView view) implements Routes {
    private static final String PATH = Link.MARKING_WORK.route();
    private static final int MOST_REMARK_CHARACTERS = 10_000;
    private static final int MOST_COMMENT_CHARACTERS = 2000;

    @Override
    public void addTo(Router routes) {
        routes.get(PATH, ctx -> view.show(ctx, RefusedForm.NONE), RouteAccess.STAFF);
        routes.post(PATH + "/points", RefusedForm.showingAgain(this::save, view::show), RouteAccess.STAFF);
        routes.post(PATH + "/new-comment", RefusedForm.showingAgain(this::addComment, view::show), RouteAccess.STAFF);
        routes.post(PATH + "/comment", RefusedForm.showingAgain(this::changeComment, view::show), RouteAccess.STAFF);
        routes.post(PATH + "/answer", RefusedForm.showingAgain(this::answer, view::show), RouteAccess.STAFF);
    }

    /** Unlike the older staff forms, these take no write that does not say what it saw. */
    static FormVersion seen(Context ctx, String form) {
        FormVersion seen = FormVersion.in(ctx, form);
        if (seen.stamp().isEmpty()) {
            throw RefusedRequest.badField("seen-" + form);
        }
        return seen;
    }

    private void save(Context ctx) {
        Target target = target(ctx);
        Map<String, HalfPoints> points = new HashMap<>();
        for (Rubric.Item item : target.work().total().rubric().items()) {
            String typed = RequestBodies.field(ctx, "item-" + item.id());
            if (!typed.isBlank()) {
                points.put(
                        item.id(),
                        HalfPoints.parse(typed)
                                .filter(given -> given.halves() <= item.points().halves())
                                .orElseThrow(() -> FormFields.mistake(Text.tr(
                                        "{0}: write whole or half points, from 0 to {1}.",
                                        item.title(), item.points()))));
            }
        }
        String remark = FormFields.text(ctx, "remark", Text.tr("Remark"), MOST_REMARK_CHARACTERS);
        boolean confirmed = !RequestBodies.field(ctx, "confirm").isEmpty();
        queue.stores()
                .points()
                .save(
                        target.edit(ctx, seen(ctx, "points")),
                        new HandMarkStore.Entry(target.attempt(), basis(ctx), confirmed, points, remark));
        String go = RequestBodies.field(ctx, "go");
        String exercise = target.exercise().id();
        if (go.isEmpty()) {
            target.back(ctx, "");
        } else {
            String next = go.matches("[0-9a-f-]{36}")
                    ? Link.MARKING_WORK.path(ctx, exercise, go)
                    : Link.MARKING.path(ctx, exercise);
            ctx.redirect(next + "?saved=last", HttpStatus.SEE_OTHER);
        }
    }

    private void addComment(Context ctx) {
        Target target = target(ctx);
        List<Source> sources = sources(target);
        int file = RequestBodies.index(ctx, "file").orElse(0);
        if (file >= sources.size()) {
            throw RefusedRequest.badField("file");
        }
        Integer line = FormFields.number(ctx, "line", Text.tr("Line"), 1, (int)
                sources.get(file).text().lines().count());
        String text = FormFields.text(ctx, "text", Text.tr("Comment"), MOST_COMMENT_CHARACTERS);
        if (line == null || text.isEmpty()) {
            throw FormFields.mistake(Text.tr("A comment needs a line and some words."));
        }
        queue.stores()
                .comments()
                .add(
                        target.edit(ctx, new FormVersion("")),
                        basis(ctx),
                        new LineComment(
                                UUID.randomUUID().toString(),
                                target.attempt(),
                                sources.get(file).path(),
                                line,
                                text));
        target.back(ctx, "#line-" + file + "-" + line);
    }

    private void changeComment(Context ctx) {
        Target target = target(ctx);
        String id = Objects.requireNonNullElse(ctx.queryParam("id"), "");
        String text = RequestBodies.field(ctx, "remove").isEmpty()
                ? FormFields.text(ctx, "text-" + id, Text.tr("Comment"), MOST_COMMENT_CHARACTERS)
                : "";
        LineComment comment = queue.stores().comments().change(target.edit(ctx, seen(ctx, id)), id, text);
        int file = sources(target).stream().map(Source::path).toList().indexOf(comment.path());
        target.back(ctx, "#line-" + file + "-" + comment.line());
    }

    private void answer(Context ctx) {
        Target target = target(ctx);
        String answer = FormFields.text(ctx, "answer", Text.tr("Answer"), MOST_REMARK_CHARACTERS);
        if (answer.isEmpty()) {
            throw FormFields.mistake(Text.tr("Write an answer."));
        }
        queue.stores().secondLooks().answer(target.edit(ctx, seen(ctx, "answer")), answer);
        target.back(ctx, "");
    }

    private List<Source> sources(Target target) {
        return target.work()
                .total()
                .automatic()
                .attempt(target.attempt())
                .map(attempt -> queue.records().work().sources(attempt.id()))
                .orElse(List.of());
    }

    /** As the page had it, so that an attempt which came in meanwhile is flagged. */
    private static MarkingBasis basis(Context ctx) {
        return MarkingBasis.parse(RequestBodies.field(ctx, "basis"))
                .orElseThrow(() -> RefusedRequest.badField("basis"));
    }

    private Target target(Context ctx) {
        Exercise exercise = queue.records().exercises().of(ctx);
        WorkToMark work = queue.in(ctx, exercise);
        return new Target(exercise, work, MarkingView.attempt(ctx, work.total()));
    }

    private record Target(Exercise exercise, WorkToMark work, int attempt) {
        StaffEdit edit(Context ctx, FormVersion seen) {
            return new StaffEdit(Visitor.of(ctx).account(), work.student().id(), exercise.id(), seen);
        }

        void back(Context ctx, String fragment) {
            ctx.redirect(
                    Link.MARKING_WORK.path(ctx, exercise.id(), work.key()) + "?saved="
                            + (fragment.isEmpty() ? "here" : "comment") + "&attempt=" + attempt + fragment,
                    HttpStatus.SEE_OTHER);
        }
    }
}
