package qilab.grader.intake;

import java.util.List;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/**
 * What one student handed in, decoded.
 *
 * @param notes what the report should say about how it was read
 * @param problems why it cannot be graded; if there are any, it is rejected
 */
public record Submission(List<Source> sources, List<Text> notes, List<Problem> problems) {
    /** Sources that need no decoding, such as a course's own. */
    public static Submission of(List<Source> sources) {
        return new Submission(sources, List.of(), List.of());
    }

    public static Submission rejected(Problem problem) {
        return new Submission(List.of(), List.of(), List.of(problem));
    }
}
