package qilab.grader;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Submission;
import qilab.grader.report.Report;
import qilab.grader.sandbox.TimeDemand;
import qilab.grader.sandbox.TurnAllowance;
import qilab.grader.turn.Ticket;
import qilab.grader.turn.Turns;

/**
 * Grades and runs for people who wait. Work that takes far longer than the reference while others wait is abandoned, and
 * done again from its start in the slow lane. Every method throws a {@link java.util.concurrent.CancellationException} if
 * the ticket is withdrawn while it waits.
 */
public final class FairGrader {
    /** More than a busy machine can add: a check's first 100 ms are not measured, however little CPU it got in them. */
    private static final TimeDemand LEAST = new TimeDemand(Duration.ofMillis(200), Duration.ofSeconds(1));

    private static final int TIMES_THE_REFERENCE = 3;

    private final Grader grader;
    private final Turns turns;
    private final ExerciseVersions<Limit> limits = new ExerciseVersions<>(any -> new Limit());

    FairGrader(Grader grader, Turns turns) {
        this.grader = grader;
        this.turns = turns;
    }

    public Turns turns() {
        return turns;
    }

    /** @param course has the exercise's model tests, which belong to what the reference costs */
    public Report grade(Ticket ticket, Supplier<Course> course, Exercise exercise, Submission submission) {
        return gradeIfQuick(ticket, course, exercise, submission)
                .orElseGet(() -> gradeSlow(ticket, exercise, submission));
    }

    /** The first half of {@link #grade}. Empty if it gave way. */
    public Optional<Report> gradeIfQuick(
            Ticket ticket, Supplier<Course> course, Exercise exercise, Submission submission) {
        Supplier<Report> grading = () -> grader.grade(exercise, submission);
        Limit limit = limits.of(exercise);
        return turns.take(ticket, Turns.Lane.QUICK, () -> {
            boolean provisional = !limit.measured;
            TurnAllowance first = allowance(ticket, limit);
            return first.spendOn(grading)
                    .or(() -> provisional && !first.demand().exceeds(limit.measure(course, exercise))
                            ? allowance(ticket, limit).spendOn(grading)
                            : Optional.empty());
        });
    }

    /** The second half of {@link #grade}. */
    public Report gradeSlow(Ticket ticket, Exercise exercise, Submission submission) {
        return turns.take(ticket, Turns.Lane.SLOW, () -> grader.grade(exercise, submission));
    }

    /** @param work runs or traces a student's code, and may be started twice */
    public <T> T run(Ticket ticket, Exercise exercise, Supplier<T> work) {
        return turns.take(
                        ticket,
                        Turns.Lane.QUICK,
                        () -> allowance(ticket, limits.of(exercise)).spendOn(work))
                .orElseGet(() -> turns.take(ticket, Turns.Lane.SLOW, work));
    }

    private TurnAllowance allowance(Ticket ticket, Limit limit) {
        return new TurnAllowance(limit.demand, () -> turns.becomeSlow(ticket));
    }

    /** A mistake in a file that only authors need may cost a student a quick turn, but never a result. */
    private static List<Source> modelTests(Supplier<Course> course, Exercise exercise) {
        try {
            return exercise.solution().studentTests().asked()
                    ? course.get().supplement(exercise.id()).modelTests()
                    : List.of();
        } catch (UsageException mistake) {
            return List.of();
        }
    }

    /** What a quick turn at one exercise may demand. The reference is graded only once the least has been too little. */
    private final class Limit {
        private volatile TimeDemand demand = LEAST;
        private volatile boolean measured;

        synchronized TimeDemand measure(Supplier<Course> course, Exercise exercise) {
            if (!measured) {
                List<Source> model = new ArrayList<>(exercise.solution().reference());
                model.addAll(modelTests(course, exercise));
                TurnAllowance reference = TurnAllowance.unlimited();
                Report report = reference
                        .spendOn(() -> grader.grade(exercise, Submission.of(model)))
                        .orElseThrow();
                demand = LEAST.plus(reference.demand(), TIMES_THE_REFERENCE);
                measured = report.status() != Report.Status.GRADER_ERROR;
            }
            return demand;
        }
    }
}
