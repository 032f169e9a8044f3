package qilab.web.submission;

import java.time.Clock;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.grader.Grader;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;
import qilab.grader.report.Report;
import qilab.grader.turn.Ticket;

/** Grades while the request waits. */
public final class DirectGrading implements EditorBackend {
    private static final Logger LOG = LoggerFactory.getLogger(DirectGrading.class);
    private static final Problem OUR_FAULT = Problem.of(Text.tr("The details are in qilab's log."));

    private final OfferedExercises exercises;
    private final Grader grader;
    private final GradingQueue queue;
    private final SubmissionStore submissions;
    private final Clock clock;

    public DirectGrading(
            OfferedExercises exercises, Grader grader, GradingQueue queue, SubmissionStore submissions, Clock clock) {
        this.exercises = exercises;
        this.grader = grader;
        this.queue = queue;
        this.submissions = submissions;
        this.clock = clock;
    }

    /** Grades, and stores the attempt. One that the queue turns away leaves no trace. */
    public Report check(String account, Exercise exercise, Submission submission) {
        return check(account, exercise, submission, clock.instant());
    }

    private Report check(String account, Exercise exercise, Submission submission, Instant receivedAt) {
        Report report = withoutSecrets(
                queue.admit(() -> grader.fairly().grade(new Ticket(), exercises::course, exercise, submission)));
        submissions.add(account, submission.sources(), receivedAt, report);
        return report;
    }

    @Override
    public boolean take(String account, Exercise exercise, Submission submission, Instant receivedAt) {
        check(account, exercise, submission, receivedAt);
        return true;
    }

    /** The reason for a grader error may quote a hidden check, so it goes to whoever runs the site. */
    static Report withoutSecrets(Report report) {
        if (report.status() != Report.Status.GRADER_ERROR) {
            return report;
        }
        report.problems().forEach(problem -> LOG.error("{}: {}", report.exercise(), problem.message()));
        return report.asGraderError(OUR_FAULT, report.notes());
    }
}
