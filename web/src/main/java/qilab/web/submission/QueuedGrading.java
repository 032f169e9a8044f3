package qilab.web.submission;

import io.javalin.http.HttpStatus;
import java.time.Instant;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;
import qilab.web.http.RefusedRequest;

/** Takes a classroom's work. It is stored before the request is answered, and graded afterwards. */
public final class QueuedGrading implements EditorBackend {
    private final HandInStore store;
    private final GradingJobs jobs;

    public QueuedGrading(HandInStore store, GradingJobs jobs) {
        this.store = store;
        this.jobs = jobs;
    }

    @Override
    public boolean take(String account, Exercise exercise, Submission submission, Instant receivedAt) {
        boolean added = store.addUnlessRepeated(account, exercise, usable(submission), receivedAt);
        jobs.wake();
        return added;
    }

    Receipt accept(String account, Exercise exercise, Submission submission, Instant receivedAt) {
        Receipt receipt = store.add(account, exercise, submission, receivedAt);
        jobs.wake();
        return receipt;
    }

    /** Choosing the wrong file should not cost an attempt. */
    static Submission usable(Submission submission) {
        if (submission.problems().isEmpty()) {
            return submission;
        }
        throw new RefusedRequest(
                HttpStatus.UNPROCESSABLE_CONTENT,
                submission.problems().stream()
                        .map(Problem::message)
                        .reduce(Text.tr("Nothing was handed in."), Text::then));
    }
}
