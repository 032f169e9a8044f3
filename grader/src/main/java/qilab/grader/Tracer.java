package qilab.grader;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import qilab.grader.cache.Cache;
import qilab.grader.check.Failure;
import qilab.grader.check.Hidden;
import qilab.grader.checkrun.CompiledChecks;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.instrument.SteppedClasses;
import qilab.grader.intake.Submission;
import qilab.grader.proxy.CheckTypes;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.proxy.MainRun;
import qilab.grader.proxy.WorkerSession;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.report.RunResult;
import qilab.grader.rules.SubmissionStructure;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.WorkerFault;
import qilab.grader.trace.CallList;
import qilab.grader.trace.Recording;
import qilab.grader.trace.Trace;

/**
 * Records a submission's steps, as confined and as limited as in a grading. Only the submission's own classes are ever
 * recorded. A fault of ours or of the course is thrown, and its message is not for students: it may quote a check.
 */
public final class Tracer {
    public static final Trace STOPPED = Trace.refused(List.of(Problem.of(MainRun.STOPPED)));

    private static final Problem NOT_OFFERED = Problem.of(Text.tr("That check cannot be replayed."));
    private static final Text OTHERWISE = Text.tr(
            "This run ended differently from the one that was graded. The code may depend on timing, or the exercise may have changed.");

    private final Grader grader;
    private final Sandbox sandbox;
    private final Cache cache;
    private final LoadedChecks library;
    private final CompiledReferences references;

    Tracer(Grader grader, Sandbox sandbox, Cache cache, LoadedChecks library, CompiledReferences references) {
        this.grader = grader;
        this.sandbox = sandbox;
        this.cache = cache;
        this.library = library;
        this.references = references;
    }

    /** Whether {@link #check} replays a check with this result. */
    public static boolean replays(CheckResult result) {
        return result.status() == CheckResult.Status.FAILED
                && result.hidden() == Hidden.NOTHING
                && !result.showsNoCall();
    }

    /** The ids of a report's checks that {@link #check} replays. */
    public static List<String> replayable(Report report) {
        return report.checks().stream()
                .filter(Tracer::replays)
                .map(CheckResult::id)
                .toList();
    }

    /** The submission's own {@code main}, as {@link Grader#run} runs it. */
    public Trace main(Exercise exercise, Submission submission, MainRun main) {
        return traced(
                exercise,
                submission,
                true,
                () -> false,
                subject -> Grader.withRetry(() -> {
                    Recording recording = Recording.ofEverything(subject.stepped());
                    try (WorkerSession session = subject.session(recording, CheckTypes.NONE)) {
                        RunResult run = main.in(session);
                        return Trace.of(recording, run.failure(), run.trace());
                    }
                }));
    }

    /**
     * One of the calls that some code makes on a session, which has begun with a check's limits, clock and seeds. The
     * code runs twice, as a check does. A {@link Failure} that it throws is the trace's ending.
     *
     * @param wanted one of {@link Trace#calls}; otherwise the last call before a failure, or else the first
     */
    Trace call(
            Exercise exercise,
            Submission submission,
            CheckTypes roles,
            Consumer<WorkerSession> calls,
            OptionalInt wanted) {
        return traced(
                exercise,
                submission,
                false,
                () -> false,
                subject -> Grader.withRetry(() -> {
                    Recording listing = Recording.ofFirstSteps(subject.stepped(), "");
                    Optional<Failure> failure = subject.failure(listing, roles, calls);
                    Text ending = failure.map(Failure::text).orElse(null);
                    CallList list = new CallList(listing);
                    if (list.isEmpty()) {
                        return Trace.of(listing, ending, List.of());
                    }
                    int shown = failure.isPresent() ? list.last() : 0;
                    List<Trace.Call> choices = failure.isPresent() ? list.upTo(shown) : list.first();
                    int call = chosen(wanted, choices, shown);
                    Recording recording = Recording.ofCall(subject.stepped(), "", call);
                    List<Evidence.Place> stack = subject.failure(recording, roles, calls)
                            .filter(again -> call == shown)
                            .map(again -> stack(again.evidence()))
                            .orElse(List.of());
                    return Trace.of(recording, ending, stack).among(choices, List.of());
                }));
    }

    /**
     * One call of a failed check. The check runs twice, first to list its calls and then to record one, so that call
     * meets the same arguments, objects, generators and input as when it was graded.
     *
     * @param graded the check's result for this submission
     * @param call one of {@link Trace#calls}, or else the call that the result shows
     * @param stopped whether the student no longer waits for the trace
     */
    public Trace check(
            Exercise exercise, Submission submission, CheckResult graded, OptionalInt call, BooleanSupplier stopped) {
        return traced(exercise, submission, false, stopped, subject -> {
            ExerciseChecks checks = library.checks(exercise);
            boolean open = checks.skipped().stream()
                    .anyMatch(check -> check.id().equals(graded.id()) && check.hidden() == Hidden.NOTHING);
            return open && replays(graded)
                    ? replay(subject, checks, graded, call)
                    : Trace.refused(List.of(NOT_OFFERED));
        });
    }

    private Trace replay(Subject subject, ExerciseChecks checks, CheckResult graded, OptionalInt wanted) {
        Replay replay = new Replay(subject, checks, graded.id(), true);
        Replayed listing = replay.run(OptionalInt.empty());
        if (replay.isTest() && !agrees(listing.result(), graded)) {
            replay = new Replay(subject, checks, graded.id(), false);
            listing = replay.run(OptionalInt.empty());
        }
        CallList list = new CallList(listing.recording());
        if (list.isEmpty()) {
            return Trace.of(listing.recording(), graded.message(), List.of());
        }
        int shown = list.shownBy(listing.result());
        List<Trace.Call> choices = list.upTo(shown);
        int call = chosen(wanted, choices, shown);
        Replayed run = replay.run(OptionalInt.of(call));
        List<Text> notes = new ArrayList<>();
        if (choices.isEmpty()) {
            notes.add(Text.tr("The check makes {0} calls, and this is the last.", shown + 1));
        }
        if (!agrees(run.result(), graded)) {
            notes.add(OTHERWISE);
        }
        return Trace.of(
                        run.recording(),
                        graded.message(),
                        call == shown ? stack(run.result().evidence()) : List.of())
                .among(choices, notes);
    }

    /** A grading may add advice to a message, and the line at which a limit stops the code is a matter of chance. */
    private static boolean agrees(CheckResult replayed, CheckResult graded) {
        Function<CheckResult, String> words = result ->
                Objects.requireNonNullElse(result.message(), Text.EMPTY).en().replaceAll(" on line \\d+", "");
        return !replayed.passed() && words.apply(graded).contains(words.apply(replayed));
    }

    private static int chosen(OptionalInt wanted, List<Trace.Call> choices, int otherwise) {
        return wanted.stream()
                .filter(number -> choices.stream().anyMatch(choice -> choice.number() == number))
                .findFirst()
                .orElse(otherwise);
    }

    private Trace traced(
            Exercise exercise,
            Submission submission,
            boolean forMain,
            BooleanSupplier stopped,
            Function<Subject, Trace> work) {
        try {
            return grader.inTurn(
                    exercise,
                    submission,
                    forMain,
                    readiness -> readiness instanceof Screening.Refused refused
                            ? Trace.refused(refused.problems())
                            : work.apply(new Subject(exercise, (Screening.Ready) readiness, stopped)));
        } catch (WorkerFault fault) {
            if (stopped.getAsBoolean()) {
                return STOPPED;
            }
            throw fault;
        } catch (UsageException mistake) {
            throw new IllegalStateException(mistake.text().en(), mistake);
        }
    }

    private static List<Evidence.Place> stack(List<Evidence> evidence) {
        return evidence.stream()
                .flatMap(one -> one instanceof Evidence.Trace stack ? stack.frames().stream() : Stream.empty())
                .toList();
    }

    /** A submission whose classes report their steps. */
    private final class Subject {
        private final Exercise exercise;
        private final Screening.Ready ready;
        private final SteppedClasses stepped;
        private final BooleanSupplier stopped;

        Subject(Exercise exercise, Screening.Ready ready, BooleanSupplier stopped) {
            this.exercise = exercise;
            this.ready = ready;
            this.stopped = stopped;
            this.stepped = SteppedClasses.of(ready.subject().program());
        }

        SteppedClasses stepped() {
            return stepped;
        }

        GuardedProgram recorded(Recording recording) {
            GuardedProgram plain = ready.subject();
            return new GuardedProgram(
                    plain.program(),
                    ready.inspection().confine(stepped.classes()),
                    plain.violations(),
                    plain.environment(),
                    recording.until(stopped));
        }

        WorkerSession session(Recording recording, CheckTypes roles) {
            return new WorkerSession(sandbox, recorded(recording), exercise.limits(), roles);
        }

        Optional<Failure> failure(Recording recording, CheckTypes roles, Consumer<WorkerSession> calls) {
            try (WorkerSession session = session(recording, roles)) {
                session.begin(exercise.limits().checkCpu(), true);
                calls.accept(session);
                return Optional.empty();
            } catch (Failure failure) {
                return Optional.of(failure);
            }
        }

        CheckResult judge(CompiledChecks checks, String id, Recording recording) {
            try (WorkerSession session = session(recording, checks.roles())) {
                return checks.judgeAlone(
                        id,
                        session,
                        new SubmissionStructure(stepped.watchable(), ready.inspection(), session, cache),
                        () -> new WorkerSession(sandbox, references.of(exercise), exercise.limits(), checks.roles()));
            }
        }
    }

    private record Replayed(Recording recording, CheckResult result) {}

    /** @param alone false if an ordinary test runs after those before it, which may leave static state for it */
    private record Replay(Subject subject, ExerciseChecks checks, String id, boolean alone) {
        boolean isTest() {
            return checks.tests().stream()
                    .flatMap(tests -> tests.skipped().stream())
                    .anyMatch(test -> test.id().equals(id));
        }

        /** @param call the one to record; empty for the first step of each */
        Replayed run(OptionalInt call) {
            String test = isTest() ? id : "";
            return Grader.withRetry(() -> {
                Recording recording = call.isPresent()
                        ? Recording.ofCall(subject.stepped(), test, call.getAsInt())
                        : Recording.ofFirstSteps(subject.stepped(), test);
                return new Replayed(
                        recording,
                        isTest()
                                ? checks.tests().orElseThrow().judgeOne(id, subject.recorded(recording), alone)
                                : subject.judge(checks.methods().orElseThrow(), id, recording));
            });
        }
    }
}
