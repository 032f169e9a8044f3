package qilab.web.submission;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import qilab.grader.report.Report;
import qilab.web.db.Database;

/** Figures of the queue that all classes and all processes share. */
public record QueueFiguresStore(Database database, Clock clock) {
    private static final int SLOTS = 32;
    private static final String JOBS = """
            (SELECT task_name, task_instance, picked, 'quick' AS lane FROM scheduled_tasks
             UNION ALL SELECT task_name, task_instance, picked, 'slow' FROM slow_tasks) job""";

    /** Joins the transaction that stores the result, so each is counted once. */
    static void countHandIn(Handle transaction, String submission, Report report, Instant at) {
        long received = transaction
                .select("SELECT received_at FROM submission WHERE id = ?", submission)
                .mapTo(Long.class)
                .one();
        count(transaction, HandInStore.JOB, submission, report, Math.max(0, at.toEpochMilli() - received));
    }

    static void countRegrade(Handle transaction, String id, Report report) {
        count(transaction, RegradeStore.JOB, id, report, 0);
    }

    private static void count(Handle transaction, String kind, String id, Report report, long waitedMillis) {
        transaction.execute("""
                INSERT INTO grading_count (kind, status, slot, gradings, waited_millis) VALUES (?, ?, ?, 1, ?)
                ON CONFLICT (kind, status, slot) DO UPDATE
                SET gradings = grading_count.gradings + 1, waited_millis = grading_count.waited_millis + excluded.waited_millis""", kind, report.status().id(), Math.floorMod(id.hashCode(), SLOTS), waitedMillis);
    }

    public List<GradingCount> gradings() {
        return database.read(handle -> handle.select(
                        "SELECT kind, status, SUM(gradings), SUM(waited_millis) FROM grading_count GROUP BY kind, status")
                .map((row, context) -> new GradingCount(
                        row.getString(1).equals(RegradeStore.JOB),
                        row.getString(2),
                        row.getLong(3),
                        Duration.ofMillis(row.getLong(4))))
                .list());
    }

    public List<JobCount> jobs() {
        return database.read(handle -> handle.select(
                        "SELECT task_name, lane, picked, COUNT(*) FROM " + JOBS + " GROUP BY task_name, lane, picked")
                .map((row, context) -> new JobCount(
                        row.getString(1).equals(RegradeStore.JOB) ? "regrade" : row.getString(2),
                        row.getBoolean(3),
                        row.getLong(4)))
                .list());
    }

    /** How long ago the oldest hand-in that has no result was received; zero if there is none. */
    public Duration longestWait() {
        long now = clock.millis();
        long oldest = database.read(handle -> handle.select(
                        "SELECT COALESCE(MIN(received_at), ?) FROM " + JOBS
                                + " JOIN submission ON submission.id = task_instance WHERE task_name = ?",
                        now,
                        HandInStore.JOB)
                .mapTo(Long.class)
                .one());
        return Duration.ofMillis(Math.max(0, now - oldest));
    }

    public void noteThatAWorkerGrades() {
        database.write(handle -> handle.execute("""
                INSERT INTO worker_proof (id, proved_at) VALUES (1, ?)
                ON CONFLICT (id) DO UPDATE SET proved_at = excluded.proved_at""", clock.millis()));
    }

    /** Empty if none ever has. */
    public Optional<Duration> sinceAWorkerGraded() {
        return database.read(handle -> handle.select("SELECT proved_at FROM worker_proof")
                        .mapTo(Long.class)
                        .findOne())
                .map(at -> Duration.ofMillis(clock.millis() - at));
    }

    /** @param waited from the receipt to the result, in all; zero for regrades */
    public record GradingCount(boolean regrade, String status, long gradings, Duration waited) {}

    /**
     * @param lane {@code quick} or {@code slow} for hand-ins, and {@code regrade}
     * @param taken whether a process has them
     */
    public record JobCount(String lane, boolean taken, long jobs) {}
}
