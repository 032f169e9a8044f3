package qilab.grader.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;

/**
 * What came of running a submission's own {@code main}.
 *
 * @param problems why it could not be run; empty if it was
 * @param output what it printed on {@code System.out} and {@code System.err}, up to the exercise's limit
 * @param failure why it did not end normally: an exception or a limit
 * @param trace where that happened, innermost first
 */
public record RunResult(
        List<Problem> problems, String output, @Nullable Text failure, List<Evidence.Place> trace) {}
