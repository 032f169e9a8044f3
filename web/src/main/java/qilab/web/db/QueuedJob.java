package qilab.web.db;

import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * Work that waits in db-scheduler's table. It is done at least once, so doing it twice must be harmless.
 *
 * @param kind which handler of {@link JobRunner} does it
 */
public record QueuedJob(String kind, String id) {
    /**
     * Joins the caller's transaction, which db-scheduler's own client cannot.
     *
     * @param priority the highest goes first, and among equals the earliest
     */
    public void enqueue(Handle transaction, int priority) {
        enqueue(transaction, JobQueue.GRADING, priority, System.currentTimeMillis());
    }

    /**
     * As {@link #enqueue(Handle, int)}, for any queue. False if it is there already.
     *
     * @param at the system's time, in milliseconds, before which it does not start
     */
    public boolean enqueue(Handle transaction, JobQueue queue, int priority, long at) {
        return transaction.execute(
                        "INSERT INTO " + queue.table()
                                + " (task_name, task_instance, execution_time, picked, version, priority) VALUES (?, ?, ?, FALSE, 1, ?) ON CONFLICT DO NOTHING",
                        kind,
                        id,
                        at,
                        priority)
                > 0;
    }

    /** It keeps its priority, its time and its count of failures, so the slow lane is as fair as the first. */
    public int moveToSlowLane(Handle transaction) {
        transaction.execute("""
                INSERT INTO slow_tasks (task_name, task_instance, execution_time, picked, consecutive_failures, version, priority)
                SELECT task_name, task_instance, execution_time, FALSE, consecutive_failures, 1, priority
                FROM scheduled_tasks WHERE task_name = ? AND task_instance = ?
                ON CONFLICT DO NOTHING""", kind, id);
        return transaction.execute("DELETE FROM scheduled_tasks WHERE task_name = ? AND task_instance = ?", kind, id);
    }

    /** Takes jobs out of the queue. One that has started runs to its end. */
    public static void cancel(Handle transaction, String kind, List<String> ids) {
        for (JobQueue queue : List.of(JobQueue.GRADING, JobQueue.SLOW_GRADING)) {
            transaction
                    .createUpdate("DELETE FROM " + queue.table()
                            + " WHERE task_name = :kind AND task_instance IN (<ids>) AND NOT picked")
                    .bind("kind", kind)
                    .bindList("ids", ids)
                    .execute();
        }
    }

    /** From 1 for the next to start; 0 once a process has taken it. The slow lane stands behind the first. */
    public int place(Handle handle) {
        int first = place(handle, JobQueue.GRADING);
        int slow = first > 0 ? 0 : place(handle, JobQueue.SLOW_GRADING);
        return slow == 0 ? first : slow + waiting(handle, JobQueue.GRADING, kind);
    }

    /** How many jobs of a kind no process has taken. */
    public static int waiting(Handle handle, JobQueue queue, String kind) {
        return handle.select("SELECT COUNT(*) FROM " + queue.table() + " WHERE task_name = ? AND NOT picked", kind)
                .mapTo(Integer.class)
                .one();
    }

    private int place(Handle handle, JobQueue queue) {
        return handle.select("""
                        SELECT COUNT(*) FROM <jobs> mine, <jobs> other
                        WHERE mine.task_name = ? AND mine.task_instance = ? AND NOT mine.picked AND NOT other.picked
                          AND other.priority >= mine.priority
                          AND (other.priority > mine.priority OR other.execution_time <= mine.execution_time)""".replace("<jobs>", queue.table()), kind, id)
                .mapTo(Integer.class)
                .one();
    }
}
