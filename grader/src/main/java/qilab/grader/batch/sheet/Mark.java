package qilab.grader.batch.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;

/**
 * One student's result, on its way into a sheet.
 *
 * @param student how messages name the student
 * @param id empty if there is none
 * @param score null after a grader error
 * @param faults what the feedback comment lists; none for full marks
 */
public record Mark(
        String student,
        String name,
        String id,
        IdKind idKind,
        @Nullable Integer score,
        int maxScore,
        List<Text> faults) {

    /** Each platform's own numbers mean nothing on the other. */
    public enum IdKind {
        MOODLE_PARTICIPANT,
        CANVAS_USER,
        /** A student number, a user name or an email address. */
        SCHOOL
    }
}
