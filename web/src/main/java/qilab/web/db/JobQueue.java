package qilab.web.db;

/** The tables that jobs wait in. A {@link JobRunner} must know every kind of job in its table, so each purpose has its own. */
public enum JobQueue {
    GRADING("scheduled_tasks"),
    /** Gradings that gave way to others, and wait to be done in full. */
    SLOW_GRADING("slow_tasks"),
    /** Jobs that talk to other sites. */
    DELIVERY("delivery_tasks");

    private final String table;

    JobQueue(String table) {
        this.table = table;
    }

    String table() {
        return table;
    }
}
