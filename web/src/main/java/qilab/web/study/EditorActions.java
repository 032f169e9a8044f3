package qilab.web.study;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Intake;
import qilab.grader.intake.Submission;
import qilab.web.draft.Backup;
import qilab.web.draft.DraftStore;
import qilab.web.history.Download;
import qilab.web.history.Version;
import qilab.web.history.Versions;
import qilab.web.http.Access;
import qilab.web.http.Bodies;
import qilab.web.http.Refusal;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.submission.Checker;
import qilab.web.submission.Exercises;

/** The editor's buttons. Each saves what was typed before it does anything else. */
public record EditorActions(
        Exercises exercises, DraftStore drafts, Versions versions, Checker checker, ExercisePage page, Clock clock)
        implements Routes {
    @Override
    public void addTo(RoutesConfig routes) {
        routes.get("/exercises/{id}/draft", ctx -> page.answer(ctx, exercises.of(ctx), Notice.NONE), Access.LEARNER);
        routes.post("/exercises/{id}/draft", this::saveOnly, Access.LEARNER);
        routes.post("/exercises/{id}/recover", this::recover, Access.LEARNER);
        routes.post("/exercises/{id}/check", this::check, Access.LEARNER);
        routes.post("/exercises/{id}/run", this::run, Access.LEARNER);
        routes.post("/exercises/{id}/upload", this::upload, Access.LEARNER);
        routes.post("/exercises/{id}/restore", this::restore, Access.LEARNER);
        routes.post("/exercises/{id}/download", this::download, Access.LEARNER);
    }

    private void saveOnly(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        page.answer(ctx, exercise, save(ctx, exercise, EditorForm.required(ctx)));
    }

    private void recover(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        EditorForm form = EditorForm.required(ctx);
        Optional<String> backup = drafts.recover(account(ctx), exercise, form.typed(), form.base());
        page.answer(
                ctx,
                exercise,
                backup.map(id -> Notice.of(Notice.Kind.RECOVERED, id)).orElse(Notice.NONE));
    }

    /** The guard has read the whole form by now, so a request cannot be opened early and finished late. */
    private void check(Context ctx) {
        Instant receivedAt = clock.instant();
        Exercise exercise = exercises.of(ctx);
        Work work = work(ctx, exercise);
        boolean taken = checker.take(account(ctx), exercise, work.submission(), receivedAt);
        page.answerCheck(ctx, exercise, taken ? work.notice() : work.notice().or(Notice.of(Notice.Kind.REPEATED, "")));
    }

    private void run(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        Work work = work(ctx, exercise);
        String input = Bodies.field(ctx, "input").replace("\r\n", "\n");
        page.answerRun(ctx, exercise, work.notice(), checker.run(account(ctx), exercise, work.submission(), input));
    }

    private void upload(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        page.answer(ctx, exercise, work(ctx, exercise).notice().or(Notice.of(Notice.Kind.NO_FILE, "")));
    }

    private void restore(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        EditorForm.in(ctx).ifPresent(form -> save(ctx, exercise, form));
        Version version = versions.find(account(ctx), exercise, Bodies.field(ctx, "version"));
        if (!version.isRestorable()) {
            throw Refusal.badField("version");
        }
        boolean reset = version.id().equals("skeleton");
        String backup = drafts.replace(
                account(ctx),
                exercise,
                Uploads.place(version.sources(), List.of(), exercise.skeleton()),
                reset ? Backup.Reason.RESET : Backup.Reason.RESTORE);
        page.answer(ctx, exercise, Notice.of(reset ? Notice.Kind.RESET : Notice.Kind.RESTORED, backup));
    }

    private void download(Context ctx) {
        Download.send(ctx, exercises.of(ctx), EditorForm.required(ctx).typed().sources());
    }

    /** The editor's files, or the file that was chosen, which then takes their place unless it is unusable. */
    private Work work(Context ctx, Exercise exercise) {
        EditorForm form = EditorForm.required(ctx);
        Notice saved = save(ctx, exercise, form);
        Intake intake = exercises.intake(exercise);
        Optional<Bodies.Upload> file = Bodies.upload(ctx, "file");
        if (file.isEmpty()) {
            return new Work(form.submission(intake), saved);
        }
        Submission uploaded = intake.fromUpload(file.get().name(), file.get().content());
        if (!uploaded.problems().isEmpty()) {
            List<Text> reasons =
                    uploaded.problems().stream().map(Problem::message).toList();
            return new Work(uploaded, new Notice(Notice.Kind.UNUSABLE, "", reasons));
        }
        List<Source> sources = Uploads.place(uploaded.sources(), form.typed().sources(), exercise.skeleton());
        String backup = drafts.replace(account(ctx), exercise, sources, Backup.Reason.UPLOAD);
        return new Work(
                new Submission(sources, uploaded.notes(), List.of()),
                new Notice(Notice.Kind.UPLOADED, backup, uploaded.notes()));
    }

    private Notice save(Context ctx, Exercise exercise, EditorForm form) {
        return drafts.save(account(ctx), exercise, form.typed(), form.base())
                .map(backup -> Notice.of(Notice.Kind.OTHER_TAB, backup))
                .orElse(Notice.NONE);
    }

    private static String account(Context ctx) {
        return Visitor.of(ctx).account();
    }

    private record Work(Submission submission, Notice notice) {}
}
