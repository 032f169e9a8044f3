package qilab.grader.batch.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;

/**
 * One student's result, on its way into a sheet.
 *
 * @param student how messages name the student; unique in the class
 * @param id empty if there is none, as may be the name and the email
 * @param score null if there is none to enter
 * @param faults what the feedback comment lists; none for full marks
 */
public record StudentMark(
        String student,
        String name,
        String id,
        String email,
        WorkState state,
        @Nullable Number score,
        Number maxScore,
        List<Text> faults) {

    /** How far the student's newest work got. */
    public enum WorkState {
        GRADED,
        WAITING,
        GRADER_ERROR,
        UNMARKED,
        NOTHING_HANDED_IN,
        DEACTIVATED
    }
}
