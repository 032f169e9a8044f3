package qilab.web.submission;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import qilab.grader.course.Exercise;
import qilab.grader.report.Report;
import qilab.web.db.Database;
import qilab.web.db.Job;

/**
 * Grades an exercise's submissions again, into the table {@code regraded}. No result changes before {@link #accept}.
 * An exercise has one regrade at a time. Each change joins the caller's transaction.
 */
public record RegradeStore(Database database, Clock clock) {
    static final String JOB = "regrade";

    /** Behind everything that a student is waiting for. */
    private static final int PRIORITY = -1_000_000;

    private static final String OF_EXERCISE = "submission_id IN (SELECT id FROM submission WHERE exercise = ?)";

    /** Queues every submission that has a result, in place of an earlier regrade, and returns how many there are. */
    public int start(Handle transaction, Exercise exercise) {
        ServedCourseStore.publish(transaction, exercise);
        discard(transaction, exercise.id());
        List<String> submissions = transaction
                .select("SELECT id FROM submission JOIN result ON submission_id = id WHERE exercise = ?", exercise.id())
                .mapTo(String.class)
                .list();
        for (String submission : submissions) {
            String id = UUID.randomUUID().toString();
            transaction.execute("INSERT INTO regraded (id, submission_id) VALUES (?, ?)", id, submission);
            new Job(JOB, id).enqueue(transaction, PRIORITY);
        }
        return submissions.size();
    }

    /** Empty if the exercise has no regrade. */
    public Optional<Progress> progress(String exercise) {
        return database.read(handle -> progress(handle, exercise));
    }

    /**
     * Makes the new results count, except where the grader failed.
     *
     * @return false, with nothing changed, if there is no finished regrade
     */
    public boolean accept(Handle transaction, String exercise) {
        if (progress(transaction, exercise).filter(Progress::finished).isEmpty()) {
            return false;
        }
        transaction.execute("""
                UPDATE result SET status = fresh.status, score = fresh.score, max_score = fresh.max_score,
                    full_marks = fresh.full_marks, graded_at = fresh.graded_at, report = fresh.report,
                    shown_score = fresh.shown_score, shown_max_score = fresh.shown_max_score
                FROM regraded fresh JOIN submission ON submission.id = fresh.submission_id
                WHERE fresh.submission_id = result.submission_id AND fresh.score IS NOT NULL AND exercise = ?""", exercise);
        discard(transaction, exercise);
        return true;
    }

    /** A job that has already started finds its row gone, and stores nothing. */
    public void discard(Handle transaction, String exercise) {
        transaction.execute(
                "DELETE FROM scheduled_tasks WHERE task_name = ? AND NOT picked"
                        + " AND task_instance IN (SELECT id FROM regraded WHERE " + OF_EXERCISE + ")",
                JOB,
                exercise);
        transaction.execute("DELETE FROM regraded WHERE " + OF_EXERCISE, exercise);
    }

    /** The submission that a job is to grade; empty if that has been done or called off. */
    Optional<String> submissionOf(String id) {
        return database.read(
                handle -> handle.select("SELECT submission_id FROM regraded WHERE id = ? AND status IS NULL", id)
                        .mapTo(String.class)
                        .findOne());
    }

    void finish(String id, Report report) {
        database.write(handle -> SubmissionStore.bind(handle.createUpdate("""
                        UPDATE regraded SET status = :status, score = :score, max_score = :max, full_marks = :full,
                            graded_at = :at, report = :report, shown_score = :shown, shown_max_score = :shownMax
                        WHERE id = :id AND status IS NULL"""), id, report, clock.instant())
                .execute());
    }

    private static Optional<Progress> progress(Handle handle, String exercise) {
        return handle.select(
                        "SELECT COUNT(*), COUNT(status), COUNT(score) FROM regraded WHERE " + OF_EXERCISE, exercise)
                .map((row, context) -> new Progress(row.getInt(1), row.getInt(2), row.getInt(2) - row.getInt(3)))
                .findOne()
                .filter(progress -> progress.total() > 0);
    }

    /** @param failed how many of those that are done met a fault of the grader */
    public record Progress(int total, int done, int failed) {
        public boolean finished() {
            return done == total;
        }
    }
}
