package qilab.grader.report;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.JavaLevel;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;

/**
 * Everything known about one submission to one exercise.
 *
 * @param isolation {@code os} with all three layers, {@code jvm} with the first two
 * @param java the level of Java that the exercise was compiled as
 * @param problems why it was not graded; empty if it was
 * @param checks every check of the exercise, in order
 * @param withheld the points of the checks that {@link #forStudent} has left out; 0 in a whole report
 */
public record Report(
        String exercise,
        Status status,
        String isolation,
        int java,
        List<Problem> problems,
        List<Text> notes,
        List<CheckResult> checks,
        int withheld) {

    /** How the problem of a grader error begins. */
    public static final Text APOLOGY = Text.tr("The grader failed, which is not your fault.");

    /** A whole report, at the JDK's level of Java. */
    public Report(
            String exercise,
            Status status,
            String isolation,
            List<Problem> problems,
            List<Text> notes,
            List<CheckResult> checks) {
        this(exercise, status, isolation, JavaLevel.OF_JDK.number(), problems, notes, checks, 0);
    }

    /** This report as a grader error with one problem. */
    public Report asGraderError(Problem problem, List<Text> keptNotes) {
        return new Report(exercise, Status.GRADER_ERROR, isolation, java, List.of(problem), keptNotes, checks, 0);
    }

    /**
     * What a student may see before the results are released. Two reports that differ only in what their checks hide
     * give equal views. The score and the maximum are those of the checks that remain.
     */
    public Report forStudent() {
        return StudentView.of(this);
    }

    /** Null after a grader error: our own fault is never a student's zero. */
    public @Nullable Integer score() {
        return status == Status.GRADER_ERROR
                ? null
                : checks.stream().mapToInt(CheckResult::score).sum();
    }

    public int maxScore() {
        return checks.stream().mapToInt(CheckResult::maxScore).sum();
    }

    /** The checks that are marked, which are all but advice. */
    public List<CheckResult> marked() {
        return checks.stream().filter(check -> !check.onlyAdvises()).toList();
    }

    /** Empty if there is nothing to advise. */
    public Optional<CheckResult> advice() {
        return checks.stream()
                .filter(check -> check.onlyAdvises() && check.message() != null)
                .findFirst();
    }

    /** Never while a result is withheld. */
    public boolean fullMarks() {
        return status == Status.GRADED && withheld == 0 && checks.stream().allMatch(CheckResult::passed);
    }

    /** How far a submission got. */
    public enum Status {
        GRADED("graded"),
        COMPILE_ERROR("compile-error"),
        REJECTED("rejected"),
        GRADER_ERROR("grader-error");

        private final String id;

        Status(String id) {
            this.id = id;
        }

        /** The spelling in JSON and CSV. */
        public String id() {
            return id;
        }
    }
}
