package qilab.web.submission;

import java.time.Instant;
import qilab.grader.course.Exercise;
import qilab.grader.intake.Submission;

/** What stands behind the editor's button Check or Hand in. */
public interface EditorBackend {
    /** Makes it the account's next attempt. False if it only repeats the last one, and so is none. */
    boolean take(String account, Exercise exercise, Submission submission, Instant receivedAt);
}
