package qilab.web.submission;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import qilab.grader.FairGrader;
import qilab.grader.Grader;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Submission;
import qilab.grader.report.Report;
import qilab.grader.turn.Ticket;
import qilab.web.db.JobQueue;
import qilab.web.db.JobRunner;
import qilab.web.db.QueuedJob;

/**
 * Grades what waits in the database, in the server or in a worker. A job that {@linkplain FairGrader gives way} moves to
 * the slow lane's table, where any process may take it.
 */
public final class GradingJobs implements AutoCloseable {
    /** A fault of ours is often a passing one, such as a full disk, so it becomes a result only at the third try. */
    private static final int TRIES = 3;

    /** The grader sees that work waits only if a thread has taken some, so each turn has a second job standing by. */
    private static final int JOBS_FOR_EACH_TURN = 2;

    private final JobOwnerStore owners;
    private final Grader grader;
    private final Function<String, OfClass> classes;
    private final List<JobRunner> runners;
    private final Set<Ticket> tickets = ConcurrentHashMap.newKeySet();
    private volatile boolean stopping;

    /**
     * @param threads 0 leaves all grading to other processes
     * @param classes is given a class's id
     */
    public GradingJobs(JobOwnerStore owners, Function<String, OfClass> classes, Grader grader, int threads) {
        this.owners = owners;
        this.classes = classes;
        this.grader = grader;
        this.runners = threads == 0
                ? List.of()
                : List.of(
                        runner(JobQueue.GRADING, JOBS_FOR_EACH_TURN * threads), runner(JobQueue.SLOW_GRADING, threads));
    }

    public void start() {
        runners.forEach(JobRunner::start);
    }

    /** Whether this process takes any jobs. */
    public boolean gradesHere() {
        return !runners.isEmpty();
    }

    void wake() {
        runners.stream().findFirst().ifPresent(JobRunner::wake);
    }

    /** What is being graded goes back into the queue. */
    @Override
    public void close() {
        stopping = true;
        tickets.forEach(grader.fairly().turns()::withdraw);
        runners.forEach(JobRunner::close);
    }

    private JobRunner runner(JobQueue queue, int threads) {
        return new JobRunner(
                owners.database(),
                queue,
                threads,
                Map.of(
                        HandInStore.JOB,
                        (id, failures) -> grade(new TakenJob(queue, new QueuedJob(HandInStore.JOB, id), failures)),
                        RegradeStore.JOB,
                        (id, failures) -> regrade(new TakenJob(queue, new QueuedJob(RegradeStore.JOB, id), failures))));
    }

    private void grade(TakenJob taken) {
        String submission = taken.job().id();
        owners.ofSubmission(submission).map(classes).ifPresent(owner -> {
            HandInStore.Work work = owner.handIns().work(submission);
            owner.handIns().finish(work, attempt(owner, work, taken).report());
        });
    }

    private void regrade(TakenJob taken) {
        String id = taken.job().id();
        owners.ofRegraded(id)
                .map(classes)
                .ifPresent(owner -> owner.regrades().submissionOf(id).ifPresent(submission -> {
                    JobResult result = attempt(owner, owner.handIns().work(submission), taken);
                    owner.regrades().finish(id, result.report(), result.fingerprint());
                }));
    }

    private JobResult attempt(OfClass owner, HandInStore.Work work, TakenJob taken) {
        JobResult result = graded(owner.courseFor().apply(work.exercise()), work, taken);
        if (stopping) {
            // Ctrl+C reaches the student's process too, and its end would look like the student's doing.
            throw new IllegalStateException("qilab is stopping, and will grade this again");
        }
        Report safe = DirectGrading.withoutSecrets(result.report());
        if (safe.status() == Report.Status.GRADER_ERROR && taken.failures() + 1 < TRIES) {
            throw new IllegalStateException("The grader failed, and will try again");
        }
        return new JobResult(safe, result.fingerprint());
    }

    private JobResult graded(OfferedExercises exercises, HandInStore.Work work, TakenJob taken) {
        try {
            Exercise exercise = exercises.named(work.exercise());
            return new JobResult(inTurn(exercises, exercise, work.submission(), taken), exercise.fingerprint());
        } catch (UsageException mistake) {
            Report report = new Report(
                    work.exercise(),
                    Report.Status.GRADER_ERROR,
                    grader.isolation().id(),
                    List.of(Problem.of(mistake.text())),
                    List.of(),
                    List.of());
            return new JobResult(report, "");
        }
    }

    private Report inTurn(OfferedExercises exercises, Exercise exercise, Submission submission, TakenJob taken) {
        FairGrader fair = grader.fairly();
        Ticket ticket = taken.job().kind().equals(RegradeStore.JOB) ? Ticket.inBackground() : new Ticket();
        tickets.add(ticket);
        try {
            if (stopping) {
                fair.turns().withdraw(ticket);
            }
            if (taken.queue() == JobQueue.SLOW_GRADING) {
                return fair.gradeSlow(ticket, exercise, submission);
            }
            return fair.gradeIfQuick(ticket, exercises::course, exercise, submission)
                    .orElseThrow(() -> {
                        owners.moveToSlowLane(taken.job());
                        return new JobRunner.MovedOn();
                    });
        } catch (CancellationException withdrawn) {
            throw new JobRunner.LeftToOthers(withdrawn);
        } finally {
            tickets.remove(ticket);
        }
    }

    /** @param failures how often it has been tried before. Giving way is no try */
    private record TakenJob(JobQueue queue, QueuedJob job, int failures) {}

    /**
     * What grading needs of one class.
     *
     * @param courseFor is given the exercise's id, and may throw {@link JobRunner.LeftToOthers}
     */
    public record OfClass(HandInStore handIns, RegradeStore regrades, Function<String, OfferedExercises> courseFor) {}

    /** @param fingerprint of the exercise as it was when it gave the report; empty if it could not be read */
    private record JobResult(Report report, String fingerprint) {}
}
