package qilab.grader.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;

/**
 * Everything known about one submission to one exercise.
 *
 * @param isolation {@code os} with all three layers, {@code jvm} with the first two
 * @param problems why it was not graded; empty if it was
 * @param checks every check of the exercise, in order
 */
public record Report(
        String exercise,
        Status status,
        String isolation,
        List<Problem> problems,
        List<Text> notes,
        List<CheckResult> checks) {

    /** Null after a grader error: our own fault is never a student's zero. */
    public @Nullable Integer score() {
        return status == Status.GRADER_ERROR
                ? null
                : checks.stream().mapToInt(CheckResult::score).sum();
    }

    public int maxScore() {
        return checks.stream().mapToInt(CheckResult::maxScore).sum();
    }

    public boolean fullMarks() {
        return status == Status.GRADED && checks.stream().allMatch(CheckResult::passed);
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
