package qilab.web.submission;

import java.time.Instant;
import java.util.function.BiFunction;
import qilab.grader.Grader;
import qilab.grader.course.Exercise;
import qilab.grader.intake.Submission;
import qilab.grader.proxy.MainRun;

/** What stands behind the editor's button Check or Hand in. */
public interface EditorBackend {
    /** Makes it the account's next attempt. False if it only repeats the last one, and so is none. */
    boolean take(String account, Exercise exercise, Submission submission, Instant receivedAt);
}
