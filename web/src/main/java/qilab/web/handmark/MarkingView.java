package qilab.web.handmark;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.course.Exercise;
import qilab.grader.report.html.HtmlReport;
import qilab.web.gradebook.GradebookData;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedForm;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.Visitor;
import qilab.web.mark.MarkedAttempt;
import qilab.web.mark.MarkingBasis;
import qilab.web.mark.TotalMark;

/** One student's code, report and rubric side by side, with the ways to the next student. */
record MarkingView(MarkingQueue queue, PageRenderer pages) {
    void show(Context ctx, RefusedForm retry) {
        GradebookData records = queue.records();
        Exercise exercise = records.exercises().of(ctx);
        WorkToMark work = queue.in(ctx, exercise);
        TotalMark total = work.total();
        int number = attempt(ctx, total);
        NameMask mask = total.marking().anonymous() ? NameMask.of(work.student()) : NameMask.NONE;
        List<LineComment> comments = queue.stores().comments().of(work.student().id(), exercise.id());
        String base = Link.MARKING_WORK.path(ctx, exercise.id(), work.key());

        Map<String, Object> model = new HashMap<>(neighbours(ctx, exercise, work));
        model.put("exercise", exercise);
        model.put("work", work);
        model.put("number", number);
        model.put("base", base);
        model.put("here", base + "?attempt=" + number + "&");
        model.put("bodyClass", "marking-body");
        model.put("retry", retry);
        model.put(
                "saved",
                Optional.ofNullable(ctx.queryParam("saved"))
                        .filter(Set.of("here", "last", "comment")::contains)
                        .orElse(""));
        model.put("basis", MarkingBasis.of(total.automatic(), number));
        model.put("stamp", HandMarkStore.stamp(total.given(), total.rubric(), number));
        model.put("remark", queue.stores().points().remark(work.student().id(), exercise.id()));
        model.put("written", queue.stores().comments().written(exercise.id()));
        model.put(
                "reason", work.request() == null ? "" : mask.text(work.request().reason()));
        model.put(
                "commented",
                comments.stream()
                        .filter(comment -> !comment.text().isEmpty())
                        .collect(Collectors.groupingBy(LineComment::attempt, Collectors.counting())));
        model.put("files", List.of());
        total.automatic().attempt(number).ifPresent(attempt -> {
            model.put("files", CommentedFile.of(number, records.work().sources(attempt.id()), comments, mask));
            records.work()
                    .report(attempt.id())
                    .ifPresent(
                            report -> model.put("report", mask.html(HtmlReport.fragment(report, pages.language(ctx)))));
        });
        pages.render(ctx, "handmark/work", model);
    }

    /** The attempt that the form or the query names, or else the one to mark. */
    static int attempt(Context ctx, TotalMark total) {
        String named = ctx.method().equals(HandlerType.POST)
                ? RequestBodies.field(ctx, "attempt")
                : Objects.requireNonNullElse(ctx.queryParam("attempt"), "");
        // Marks that were given while nothing was handed in have the attempt 0.
        if (named.isEmpty() || named.equals("0")) {
            return named.isEmpty() || total.given().attempt() > 0 ? total.attemptToMark() : 0;
        }
        return total.automatic().work().stream()
                .map(MarkedAttempt::number)
                .filter(number -> number.toString().equals(named))
                .findFirst()
                .orElseThrow(RefusedRequest::notFound);
    }

    /** In a marker's own share, the ways stay inside it. */
    private Map<String, Object> neighbours(Context ctx, Exercise exercise, WorkToMark work) {
        String visitor = Visitor.of(ctx).account();
        List<WorkToMark> all = queue.of(exercise);
        Optional<WorkToMark> listed =
                all.stream().filter(one -> one.key().equals(work.key())).findFirst();
        boolean own = listed.filter(one -> one.belongsTo(visitor)).isPresent();
        List<WorkToMark> round =
                all.stream().filter(one -> !own || one.belongsTo(visitor)).toList();
        int place = round.stream().map(WorkToMark::key).toList().indexOf(work.key());

        Map<String, Object> ways =
                new HashMap<>(Map.of("place", place + 1, "progress", MarkingProgress.of(null, round)));
        listed.map(WorkToMark::marker).ifPresent(marker -> ways.put("marker", marker));
        if (place > 0) {
            ways.put("previous", round.get(place - 1).key());
        }
        if (place + 1 < round.size()) {
            ways.put("next", round.get(place + 1).key());
        }
        Stream.concat(round.stream().skip(place + 1L), round.stream().limit(Math.max(0, place)))
                .filter(WorkToMark::needsAttention)
                .findFirst()
                .ifPresent(open -> ways.put("open", open.key()));
        return ways;
    }
}
