package qilab.grader.batch.summary;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.grader.report.Report;

/**
 * How a class did on one exercise.
 *
 * @param scores from the lowest to the highest
 * @param rates in the order of the checks
 * @param mistakes the commonest first
 */
public record ClassSummary(int[] scores, int maxScore, List<Bin> histogram, List<Rate> rates, List<Mistake> mistakes) {

    /** 0 if there are no scores. */
    public double mean() {
        return Arrays.stream(scores).average().orElse(0);
    }

    /** 0 if there are no scores. */
    public double median() {
        return scores.length == 0 ? 0 : (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2.0;
    }

    public long fullMarks() {
        return Arrays.stream(scores).filter(score -> score == maxScore).count();
    }

    /** The number of scores from one value to another, both included. */
    public record Bin(int from, int to, int students) {}

    /** @param skipped includes those whose work did not compile or was rejected */
    public record Rate(String check, Text title, int passed, int failed, int skipped) {
        /** The share that passed, rounded down, so that 100 means everyone. */
        public int percent() {
            return 100 * passed / (passed + failed + skipped);
        }
    }

    /**
     * @param check the id of the check, or the status of the work if this is not about a failed check
     * @param example what the first of these students was told
     */
    public record Mistake(
            String check,
            Text title,
            @Nullable Text hint,
            @Nullable Text example,
            List<String> students) {
        /** Whether a check failed. */
        public boolean isOfACheck() {
            return Arrays.stream(Report.Status.values())
                    .noneMatch(status -> status.id().equals(check));
        }
    }
}
