package qilab.web.study;

import io.javalin.http.Context;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Intake;
import qilab.grader.intake.IntakeLimit;
import qilab.grader.intake.Submission;
import qilab.grader.proxy.MainRun;
import qilab.grader.report.RunResult;
import qilab.web.draft.DraftBackup;
import qilab.web.draft.DraftStore;
import qilab.web.draft.TypedText;
import qilab.web.history.CodeVersion;
import qilab.web.history.SourceDownload;
import qilab.web.history.VersionFinder;
import qilab.web.http.Link;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.submission.EditorBackend;
import qilab.web.submission.OfferedExercises;
import qilab.web.submission.ProgramRuns;

/** The editor's buttons. Each saves what was typed first, and does nothing more if that is refused. */
public record EditorActions(
        OfferedExercises exercises,
        DraftStore drafts,
        VersionFinder versions,
        EditorBackend checker,
        ProgramRuns runs,
        TraceRoutes traces,
        ExercisePage page,
        Clock clock)
        implements Routes {
    private static final Text OUT_OF_DATE =
            Text.tr("This exercise was changed elsewhere, so the code below is not saved or handed in."
                    + " Choose a version; the other is kept in History.");
    private static final Text SKELETON = Text.tr("This is only the starting code.");

    @Override
    public void addTo(Router routes) {
        routes.get(
                Link.EXERCISE.route() + "/draft",
                ctx -> page.answer(ctx, exercises.of(ctx), DraftNotice.NONE),
                RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/draft", ctx -> afterSaving(ctx, page::answer), RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/recover", this::recover, RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/check", this::check, RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/run", ctx -> afterSaving(ctx, this::run), RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/step", ctx -> afterSaving(ctx, this::step), RouteAccess.LEARNER);
        routes.get(Link.EXERCISE.route() + "/running", runs::follow, RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/stop", this::stop, RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/upload", ctx -> afterSaving(ctx, this::upload), RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/files", ctx -> afterSaving(ctx, this::changeFiles), RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/restore", this::restore, RouteAccess.LEARNER);
        routes.postEvenIfArchived(Link.EXERCISE.route() + "/download", this::download, RouteAccess.LEARNER);
    }

    /** A form that names no base has no view to be out of date, so it replaces the draft. */
    private void afterSaving(Context ctx, AfterSaving next) {
        Exercise exercise = exercises.of(ctx);
        TypedText typed = EditorForm.required(ctx);
        String chosenOver = RequestBodies.field(ctx, "displace");
        Optional<DraftStore.Clash> clash = drafts.save(
                account(ctx),
                exercise,
                typed,
                other -> typed.base().isEmpty() || other.fingerprint().equals(chosenOver));
        if (clash.isEmpty()) {
            next.take(ctx, exercise, DraftNotice.NONE);
        } else if (clash.get().refused()) {
            page.answer(
                    ctx,
                    exercise,
                    new DraftNotice(DraftNotice.Kind.OUT_OF_DATE, clash.get().backup(), List.of(OUT_OF_DATE)));
        } else {
            next.take(
                    ctx,
                    exercise,
                    DraftNotice.of(DraftNotice.Kind.OTHER_TAB, clash.get().backup()));
        }
    }

    /** Takes text that is no longer wanted on any screen. It becomes a backup if the draft has moved on. */
    private void recover(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        DraftNotice notice = drafts.save(account(ctx), exercise, EditorForm.required(ctx), other -> false)
                .map(clash -> DraftNotice.of(DraftNotice.Kind.RECOVERED, clash.backup()))
                .orElse(DraftNotice.NONE);
        page.answer(ctx, exercise, notice);
    }

    /** The guard has read the whole form by now, so a request cannot be opened early and finished late. */
    private void check(Context ctx) {
        Instant receivedAt = clock.instant();
        afterSaving(ctx, (same, exercise, saved) -> check(ctx, exercise, work(ctx, exercise, saved), receivedAt));
    }

    private void check(Context ctx, Exercise exercise, EditorFiles work, Instant receivedAt) {
        boolean mayWarn = Visitor.of(ctx).inClassroom()
                && work.submission().problems().isEmpty()
                && RequestBodies.field(ctx, "anyway").isEmpty();
        Optional<Text> doubt = mayWarn ? doubt(ctx, exercise, work.submission().sources()) : Optional.empty();
        if (doubt.isPresent()) {
            page.answer(ctx, exercise, new DraftNotice(DraftNotice.Kind.DOUBTFUL, "", List.of(doubt.get())));
            return;
        }
        boolean taken = checker.take(account(ctx), exercise, work.submission(), receivedAt);
        page.answerCheck(
                ctx, exercise, taken ? work.notice() : work.notice().or(DraftNotice.of(DraftNotice.Kind.REPEATED, "")));
    }

    /** Why these files may not be what the student means to spend an attempt on. */
    private Optional<Text> doubt(Context ctx, Exercise exercise, List<Source> files) {
        List<Source> own = ExerciseGuess.workedOn(files, exercise);
        ExerciseGuess guess = new ExerciseGuess(own);
        boolean untouched = own.isEmpty()
                || (ExerciseGuess.isOneClass(exercise)
                        && files.size() > own.size()
                        && !guess.hasClassOf(exercise)
                        && !guess.hasMostMethodsOf(exercise));
        return otherExercise(ctx, exercise, guess).or(() -> untouched ? Optional.of(SKELETON) : Optional.empty());
    }

    private Optional<Text> otherExercise(Context ctx, Exercise exercise, ExerciseGuess files) {
        return files.betterThan(exercise, exercises.releasedTo(account(ctx)).exercises())
                .map(other -> Text.tr("This looks like code for another exercise, \"{0}\".", other.title()));
    }

    private void run(Context ctx, Exercise exercise, DraftNotice saved) {
        EditorFiles work = work(ctx, exercise, saved);
        String input = RequestBodies.field(ctx, "input").replace("\r\n", "\n");
        Submission submission = work.submission();
        BiConsumer<Context, RunResult> answer =
                (asking, result) -> page.answerRun(asking, exercise, work.notice(), result);
        RunTarget.of(submission, exercise)
                .ifPresentOrElse(
                        target -> runs.start(
                                ctx,
                                exercise,
                                input,
                                (grader, run) -> grader.run(target, submission, run),
                                MainRun.STOPPED_EARLY,
                                answer),
                        () -> answer.accept(ctx, RunTarget.NONE));
    }

    private void step(Context ctx, Exercise exercise, DraftNotice saved) {
        EditorFiles work = work(ctx, exercise, saved);
        traces.ofProgram(
                ctx,
                exercise,
                work.submission(),
                RequestBodies.field(ctx, "input"),
                (asking, trace) ->
                        page.answerTrace(asking, exercise, work.notice(), traces.forViewer(asking, exercise, trace)));
    }

    private void stop(Context ctx) {
        runs.stop(account(ctx));
        ctx.json(Map.of());
    }

    private void upload(Context ctx, Exercise exercise, DraftNotice saved) {
        page.answer(
                ctx, exercise, work(ctx, exercise, saved).notice().or(DraftNotice.of(DraftNotice.Kind.NO_FILE, "")));
    }

    private void changeFiles(Context ctx, Exercise exercise, DraftNotice saved) {
        FileForm form = FileForm.in(ctx);
        List<Source> files;
        try {
            files = form.applyTo(EditorForm.required(ctx).sources(), exercise);
        } catch (UsageException refused) {
            page.answer(ctx, exercise, new DraftNotice(DraftNotice.Kind.FILES_UNCHANGED, "", List.of(refused.text())));
            return;
        }
        DraftBackup.Reason reason =
                form.change() == DraftNotice.Kind.FILE_DELETED ? DraftBackup.Reason.DELETE : DraftBackup.Reason.FILES;
        page.answer(
                ctx, exercise, DraftNotice.of(form.change(), drafts.replace(account(ctx), exercise, files, reason)));
    }

    private void restore(Context ctx) {
        if (EditorForm.in(ctx).isPresent()) {
            afterSaving(ctx, (same, exercise, saved) -> restore(ctx, exercise));
        } else {
            restore(ctx, exercises.of(ctx));
        }
    }

    private void restore(Context ctx, Exercise exercise) {
        CodeVersion version = versions.find(account(ctx), exercise, RequestBodies.field(ctx, "version"));
        if (!version.isRestorable()) {
            throw RefusedRequest.badField("version");
        }
        boolean reset = version.id().equals("skeleton");
        String backup = drafts.replace(
                account(ctx),
                exercise,
                version.id().startsWith("attempt-")
                        ? UploadMerge.alone(version.sources(), exercise)
                        : version.sources(),
                reset ? DraftBackup.Reason.RESET : DraftBackup.Reason.RESTORE);
        page.answer(ctx, exercise, DraftNotice.of(reset ? DraftNotice.Kind.RESET : DraftNotice.Kind.RESTORED, backup));
    }

    private void download(Context ctx) {
        SourceDownload.send(ctx, exercises.of(ctx), EditorForm.required(ctx).sources());
    }

    /** The editor's files, after a file that was chosen has taken its place among them. */
    private EditorFiles work(Context ctx, Exercise exercise, DraftNotice saved) {
        List<Source> editor = EditorForm.required(ctx).sources();
        Intake intake = exercises.intake(exercise);
        Optional<RequestBodies.Upload> file = RequestBodies.upload(ctx, "file");
        if (file.isEmpty()) {
            return new EditorFiles(intake.fromSources(editor), saved);
        }
        Submission uploaded = intake.fromUpload(file.get().name(), file.get().content());
        if (!uploaded.problems().isEmpty()) {
            return EditorFiles.unusable(uploaded);
        }
        List<Source> sources = UploadMerge.place(uploaded.sources(), editor, exercise);
        if (sources.size() > IntakeLimit.SOURCES.most()) {
            return EditorFiles.unusable(intake.pastLimit(file.get().name(), IntakeLimit.SOURCES));
        }
        String backup = drafts.replace(account(ctx), exercise, sources, DraftBackup.Reason.UPLOAD);
        List<Text> details = new ArrayList<>(uploaded.notes());
        otherExercise(ctx, exercise, new ExerciseGuess(uploaded.sources())).ifPresent(details::add);
        boolean added = sources.size() > editor.size() && sources.containsAll(editor);
        Submission all = intake.fromSources(sources);
        return new EditorFiles(
                new Submission(all.sources(), uploaded.notes(), all.problems()),
                new DraftNotice(added ? DraftNotice.Kind.ADDED : DraftNotice.Kind.UPLOADED, backup, details));
    }

    private static String account(Context ctx) {
        return Visitor.of(ctx).account();
    }

    /** What a button does once the text is saved. */
    private interface AfterSaving {
        void take(Context ctx, Exercise exercise, DraftNotice saved);
    }

    private record EditorFiles(Submission submission, DraftNotice notice) {
        static EditorFiles unusable(Submission upload) {
            List<Text> reasons =
                    upload.problems().stream().map(Problem::message).toList();
            return new EditorFiles(upload, new DraftNotice(DraftNotice.Kind.UNUSABLE, "", reasons));
        }
    }
}
