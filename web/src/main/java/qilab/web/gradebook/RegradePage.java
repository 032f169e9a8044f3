package qilab.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.web.http.Access;
import qilab.web.http.Bodies;
import qilab.web.http.Pages;
import qilab.web.http.Refusal;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.mark.Mark;
import qilab.web.mark.Work;

/** Grades an exercise again, shows whose marks would change, and changes them only when that is accepted. */
record RegradePage(Records records, RegradeReviewStore store, Pages pages) implements Routes {
    private static final String PATH = "/staff/exercises/{id}/regrade";

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.INSTRUCTOR);
        routes.post(PATH, this::start, Access.INSTRUCTOR);
        routes.post(PATH + "/accept", this::accept, Access.INSTRUCTOR);
        routes.post(PATH + "/discard", this::discard, Access.INSTRUCTOR);
    }

    private void show(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        Map<String, Object> model = new HashMap<>(Map.of("exercise", exercise, "base", Records.path(exercise)));
        model.put("accepted", ctx.queryParam("accepted") != null);
        model.put("nothing", ctx.queryParam("nothing") != null);
        store.regrades().progress(exercise.id()).ifPresent(progress -> {
            List<Shift> shifts = progress.finished() ? shifts(exercise) : List.of();
            model.putAll(Map.of("progress", progress, "shifts", shifts, "preview", fingerprint(shifts)));
        });
        pages.render(ctx, "gradebook/regrade", model);
    }

    private void start(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        back(ctx, exercise, store.start(Visitor.of(ctx).account(), exercise) == 0 ? "?nothing" : "");
    }

    private void accept(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        List<Shift> shifts = shifts(exercise);
        if (!Bodies.field(ctx, "preview").equals(fingerprint(shifts))
                || !store.accept(Visitor.of(ctx).account(), exercise.id(), shifts)) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    Text.of(
                            "The regrade is no longer as that page showed it, so no mark was changed. Go back and reload it.",
                            "重新評分的狀況已經和剛才的頁面不同，因此沒有更改任何成績。請回上一頁並重新整理。"));
        }
        back(ctx, exercise, "?accepted");
    }

    private void discard(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        store.discard(Visitor.of(ctx).account(), exercise.id());
        back(ctx, exercise, "");
    }

    private List<Shift> shifts(Exercise exercise) {
        Map<String, Work> fresh = store.results(exercise.id());
        List<Shift> shifts = new ArrayList<>();
        for (Records.Row row : records.rows(exercise)) {
            Mark before = row.mark();
            List<Work> work = before.work().stream()
                    .map(old -> fresh.getOrDefault(old.id(), old))
                    .toList();
            Shift shift = new Shift(
                    row.student(),
                    earned(before),
                    earned(new Mark(work, before.terms(), before.review())),
                    before.review().override());
            if (!shift.before().equals(shift.after())) {
                shifts.add(shift);
            }
        }
        return shifts;
    }

    private static String earned(Mark mark) {
        Work counted = mark.counted();
        return counted == null || mark.earned() == null ? "–" : mark.earned() + " / " + counted.maxScore();
    }

    private static String fingerprint(List<Shift> shifts) {
        return Cache.key(shifts.stream()
                .map(shift -> (shift.student().id() + shift.before() + shift.after()).getBytes(UTF_8))
                .toList());
    }

    private static void back(Context ctx, Exercise exercise, String query) {
        ctx.redirect(Records.path(exercise) + "/regrade" + query, HttpStatus.SEE_OTHER);
    }
}
