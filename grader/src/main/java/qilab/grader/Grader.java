package qilab.grader;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import qilab.grader.cache.Cache;
import qilab.grader.checkrun.CompiledChecks;
import qilab.grader.compile.Compilation;
import qilab.grader.compile.Compiler;
import qilab.grader.compile.NoCompilerException;
import qilab.grader.course.Exercise;
import qilab.grader.course.Limits;
import qilab.grader.course.Permission;
import qilab.grader.course.Solution;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.followthrough.FollowThrough;
import qilab.grader.followthrough.HelperName;
import qilab.grader.guard.BytecodeGuard;
import qilab.grader.intake.Submission;
import qilab.grader.judge.Extent;
import qilab.grader.judge.ExtraCheck;
import qilab.grader.judge.Judgement;
import qilab.grader.judge.OutputCauses;
import qilab.grader.proxy.CheckTypes;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.proxy.MainRun;
import qilab.grader.proxy.WorkerSession;
import qilab.grader.randomness.RandomSlips;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.report.RunResult;
import qilab.grader.rules.SubmissionStructure;
import qilab.grader.sandbox.Isolation;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.WorkerFault;
import qilab.grader.sandbox.WorkerKind;
import qilab.grader.studenttests.StudentTestCheck;
import qilab.grader.style.StyleCheck;
import qilab.grader.testrun.OrdinaryTests;
import qilab.grader.turn.Turns;

/** Grades submissions. It keeps compilers and workers warm, and any number of threads may share it. */
public final class Grader implements AutoCloseable {
    /** A worker that fails for reasons of ours, such as an overloaded machine, gets this many tries in all. */
    private static final int TRIES = 2;

    private static final Duration SLOW_LANE_PATIENCE = Duration.ofSeconds(10);

    private final Cache cache;
    private final Compiler compiler;
    private final Sandbox sandbox;
    private final Turns turns;
    private final FairGrader fair;
    private final LoadedChecks library;
    private final CompiledReferences references;
    private final GameHost games;

    /** @param parallel how many submissions are graded at once; others wait their turn */
    public Grader(Cache cache, int parallel, Sandbox sandbox) {
        NoCompilerException.ruleOut();
        this.cache = cache;
        this.sandbox = sandbox;
        int playTurns = Math.max(1, parallel / 2);
        this.compiler = new Compiler(cache, parallel + playTurns);
        this.games = new GameHost(this, sandbox, cache, playTurns);
        this.turns = new Turns(parallel, SLOW_LANE_PATIENCE);
        this.fair = new FairGrader(this, turns);
        this.library = new LoadedChecks(this::load);
        this.references = new CompiledReferences(
                exercise -> ready(exercise, Submission.of(exercise.solution().reference())));
    }

    /** A grader for many submissions, with the strongest isolation that this machine can give. */
    public static Grader start(Cache cache, int parallel) {
        return new Grader(cache, parallel, Sandbox.strongest(cache, parallel)).started();
    }

    /** As {@link #start}, for a process that grades once: no worker is started for a next submission. */
    public static Grader startForOne(Cache cache) {
        return new Grader(cache, 1, Sandbox.strongest(cache, 0)).started();
    }

    public Isolation isolation() {
        return sandbox.isolation();
    }

    /**
     * Does now what the first grading of an exercise would have to wait for.
     *
     * @throws UsageException if its checks have a mistake
     */
    public void prepare(Exercise exercise) {
        startWorkers(exercise);
        library.checks(exercise);
    }

    /**
     * An exercise's checks, each as if it had been skipped.
     *
     * @throws UsageException if they have a mistake
     */
    public List<CheckResult> checks(Exercise exercise) {
        return library.checks(exercise).skipped();
    }

    /** What an exercise would have to allow besides, for its reference; nothing if that cannot be run at all. */
    public Set<Permission> needs(Exercise exercise) {
        return ready(exercise, Submission.of(exercise.solution().reference())) instanceof Screening.Ready ready
                ? ready.inspection().needs()
                : Set.of();
    }

    /** The helpers that an exercise names but its reference does not have. */
    public List<String> missingHelpers(Exercise exercise) {
        return exercise.solution().helpers().names().stream()
                .filter(name ->
                        !HelperName.of(name).isIn(references.of(exercise).program()))
                .toList();
    }

    /** What the checks that an exercise turns on find wrong with the exercise itself. */
    public List<Text> complaintsOfExtraChecks(Exercise exercise) {
        return library.checks(exercise).extras().stream()
                .flatMap(extra -> extra.complaints().stream())
                .toList();
    }

    /** Tries some of the author's tests as a student's, in an exercise that asks for those. */
    public StudentTestCheck.Trial tryTests(Exercise exercise, List<Source> tests) {
        StudentTestCheck check = library.checks(exercise).extras().stream()
                .filter(StudentTestCheck.class::isInstance)
                .map(StudentTestCheck.class::cast)
                .findFirst()
                .orElseThrow();
        return withRetry(() -> check.trial(tests));
    }

    /** For callers that must not see the reference themselves. */
    public Report gradeReference(Exercise exercise) {
        return grade(exercise, Submission.of(exercise.solution().reference()));
    }

    /** Never throws: a fault of ours or of the course gives a report with the status {@code grader-error}. */
    public Report grade(Exercise exercise, Submission submission) {
        return grade(exercise, submission, Extent.EVERY_CHECK);
    }

    public Report grade(Exercise exercise, Submission submission, Extent extent) {
        return turns.take(() -> gradeInTurn(exercise, submission, extent));
    }

    private Report gradeInTurn(Exercise exercise, Submission submission, Extent extent) {
        List<CheckResult> skipped = List.of();
        try {
            startWorkers(exercise);
            library.fetchAhead(exercise);
            Screening readiness = ready(exercise, submission);
            ExerciseChecks checks = library.checks(exercise);
            skipped = checks.skipped();
            if (readiness instanceof Screening.Refused refused) {
                return report(exercise, refused.status(), refused.problems(), refused.notes(), skipped);
            }
            Screening.Ready ready = (Screening.Ready) readiness;
            List<CheckResult> earlier = results(checks, ready, extent);
            List<CheckResult> results = new ArrayList<>(earlier);
            if (extent == Extent.EVERY_CHECK) {
                for (ExtraCheck extra : checks.extras()) {
                    results.add(withRetry(() -> extra.judge(ready.subject(), submission.sources(), earlier)));
                }
            }
            return report(exercise, Report.Status.GRADED, List.of(), ready.notes(), List.copyOf(results));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            skipped = skipped.isEmpty() ? library.skippedIfLoadable(exercise) : skipped;
            return report(exercise, Report.Status.GRADER_ERROR, List.of(ourFault(e)), submission.notes(), skipped);
        }
    }

    /** Runs the submission's own {@code main}, as confined as in a grading. It never throws either. */
    public RunResult run(Exercise exercise, Submission submission, MainRun main) {
        try {
            return inTurn(
                    exercise,
                    submission,
                    true,
                    readiness -> readiness instanceof Screening.Refused refused
                            ? new RunResult(refused.problems(), "", null, List.of())
                            : inSession(exercise, (Screening.Ready) readiness, CheckTypes.NONE, main::in));
        } catch (RuntimeException e) {
            return new RunResult(List.of(ourFault(e)), "", null, List.of());
        }
    }

    /** Records runs step by step, in the same turns and the same sandbox. */
    public Tracer tracer() {
        return new Tracer(this, sandbox, cache, library, references);
    }

    public FairGrader fairly() {
        return fair;
    }

    public GameHost games() {
        return games;
    }

    /**
     * Waits for a turn, compiles the submission, and does something with the outcome.
     *
     * @param forMain whether main is to run, so that no error in it may be set aside
     */
    <T> T inTurn(Exercise exercise, Submission submission, boolean forMain, Function<Screening, T> work) {
        return turns.take(
                () -> work.apply(ready(exercise, submission, forMain ? compiler::compileToRun : compiler::compile)));
    }

    @Override
    public void close() {
        games.close();
        compiler.close();
        sandbox.close();
    }

    private ExerciseChecks load(Exercise exercise) {
        Solution solution = exercise.solution();
        return new ExerciseChecks(
                exercise,
                solution.tests().isEmpty()
                        ? Optional.empty()
                        : Optional.of(new OrdinaryTests(exercise, references.of(exercise), compiler, sandbox, cache)),
                solution.checks().isEmpty() ? Optional.empty() : Optional.of(new CompiledChecks(exercise, cache)),
                extraChecks(exercise));
    }

    /** Those that the exercise turns on, in the order of the report. */
    private List<ExtraCheck> extraChecks(Exercise exercise) {
        List<ExtraCheck> extras = new ArrayList<>();
        if (exercise.solution().studentTests().asked()) {
            Function<List<Source>, Optional<GuardedProgram>> screening =
                    sources -> ready(exercise, Submission.of(sources)) instanceof Screening.Ready ready
                            ? Optional.of(ready.subject())
                            : Optional.empty();
            extras.add(new StudentTestCheck(exercise, references.of(exercise), screening, compiler, sandbox));
        }
        exercise.solution()
                .style()
                .ifPresent(style ->
                        extras.add(new StyleCheck(exercise, style, () -> references.of(exercise), compiler, cache)));
        return extras;
    }

    private void startWorkers(Exercise exercise) {
        boolean studentTests = exercise.solution().studentTests().asked();
        if (studentTests) {
            sandbox.prepare(WorkerKind.blind(exercise.limits()));
        }
        if (studentTests || !exercise.solution().tests().isEmpty()) {
            sandbox.prepare(WorkerKind.forTests(exercise));
        }
        if (!exercise.solution().checks().isEmpty()) {
            sandbox.prepare(WorkerKind.plain(exercise.limits()));
        }
    }

    private List<CheckResult> results(ExerciseChecks checks, Screening.Ready ready, Extent extent) {
        Exercise exercise = checks.exercise();
        Judgement own = judge(checks, ready, extent);
        if (extent == Extent.UNTIL_A_FAILURE || own.results().stream().allMatch(CheckResult::passed)) {
            return own.results();
        }
        OutputCauses causes =
                new OutputCauses(ready.subject().program(), exercise.solution().reference());
        Judgement explained =
                RandomSlips.explain(causes.explain(own), ready.subject().program());
        if (extent == Extent.WITHOUT_FOLLOW_THROUGH) {
            return explained.results();
        }
        return new FollowThrough(
                        exercise.solution().helpers(),
                        ready.subject(),
                        () -> references.of(exercise),
                        grafted -> judge(checks, new Screening.Ready(grafted, ready.inspection(), List.of()), extent))
                .applyTo(explained);
    }

    private Judgement judge(ExerciseChecks checks, Screening.Ready ready, Extent extent) {
        return checks.tests()
                .map(tests -> new Judgement(withRetry(() -> tests.judge(ready.subject(), extent)), tests::calledBy))
                .orElse(Judgement.NONE)
                .and(checks.methods()
                        .map(methods -> judge(checks.exercise(), ready, methods, extent))
                        .orElse(Judgement.NONE));
    }

    private Judgement judge(Exercise exercise, Screening.Ready ready, CompiledChecks checks, Extent extent) {
        return inSession(exercise, ready, checks.roles(), session -> {
            SubmissionStructure structure =
                    new SubmissionStructure(ready.subject().program(), ready.inspection(), session, cache);
            Supplier<Judgement> judging = () -> checks.judge(
                    session,
                    structure,
                    extent,
                    () -> new WorkerSession(sandbox, references.of(exercise), exercise.limits(), checks.roles()));
            return checks.usesClassModel() ? structure.readingAhead(judging) : judging.get();
        });
    }

    private Grader started() {
        try {
            compiler.start();
        } catch (IllegalStateException | UncheckedIOException e) {
            // The first grading meets the same trouble, and reports it.
        }
        Thread warmer = new Thread(BytecodeGuard::warmUp, "qilab-warm-up");
        warmer.setDaemon(true);
        warmer.start();
        sandbox.prepare(WorkerKind.plain(Limits.DEFAULT));
        return this;
    }

    Screening ready(Exercise exercise, Submission submission) {
        return ready(exercise, submission, compiler::compile);
    }

    private Screening ready(
            Exercise exercise, Submission submission, BiFunction<Exercise, List<Source>, Compilation> compiling) {
        if (!submission.problems().isEmpty()) {
            return new Screening.Refused(Report.Status.REJECTED, submission.problems(), submission.notes());
        }
        return Screening.of(
                compiling.apply(exercise, submission.sources()), exercise.environment(), submission.notes());
    }

    private <T> T inSession(
            Exercise exercise, Screening.Ready ready, CheckTypes roles, Function<WorkerSession, T> work) {
        return withRetry(() -> {
            try (WorkerSession session = new WorkerSession(sandbox, ready.subject(), exercise.limits(), roles)) {
                return work.apply(session);
            }
        });
    }

    static <T> T withRetry(Supplier<T> work) {
        for (int attempt = 1; ; attempt++) {
            try {
                return work.get();
            } catch (WorkerFault fault) {
                if (attempt == TRIES) {
                    throw fault;
                }
            }
        }
    }

    private Report report(
            Exercise exercise,
            Report.Status status,
            List<Problem> problems,
            List<Text> notes,
            List<CheckResult> checks) {
        return new Report(
                exercise.id(), status, isolation().id(), exercise.java().number(), problems, notes, checks, 0);
    }

    private static Problem ourFault(Throwable thrown) {
        boolean worded = thrown instanceof WorkerFault
                || thrown instanceof IllegalStateException
                || thrown instanceof UncheckedIOException;
        Text reason = thrown instanceof UsageException mistake
                ? mistake.text()
                : Text.plain(worded ? String.valueOf(thrown.getMessage()) : thrown.toString());
        return Problem.of(Report.APOLOGY.then(reason));
    }
}
