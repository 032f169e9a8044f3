package qilab.web.db;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.logging.LogLevel;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does the database's {@link QueuedJob}s through db-scheduler, sharing them with every other process that does. */
public final class JobRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final Duration TO_STOP = Duration.ofSeconds(3);

    /** A job whose process has been silent for 15 seconds is taken over. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(3);

    private static final int MISSED_HEARTBEATS = 5;

    private final Scheduler scheduler;

    /** @param handlers by the kind of job */
    public JobRunner(Database database, JobQueue queue, int threads, Map<String, Handler> handlers) {
        List<Task<?>> tasks = new ArrayList<>();
        handlers.forEach((kind, handler) -> tasks.add(task(kind, handler, database, queue)));
        scheduler = Scheduler.create(database.pool(), tasks)
                .jdbcCustomization(new SharedSql())
                .tableName(queue.table())
                .threads(threads)
                .executorService(Executors.newFixedThreadPool(threads, JobRunner::thread))
                .enablePriority()
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(TO_STOP)
                .failureLogging(LogLevel.WARN, true)
                .build();
    }

    public void start() {
        scheduler.start();
    }

    /** Looks for jobs now, rather than at the next poll. */
    public void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    @Override
    public void close() {
        if (scheduler.getSchedulerState().isStarted()) {
            scheduler.stop();
        }
    }

    /** db-scheduler lets a failure to claim a job end its thread, which would print a stack trace each time. */
    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "qilab-jobs");
        thread.setUncaughtExceptionHandler((ended, failure) -> LOG.error("The database failed", failure));
        return thread;
    }

    /** A job that is taken over keeps its place in the queue. */
    private static Task<Void> task(String kind, Handler handler, Database database, JobQueue queue) {
        return Tasks.custom(kind, Void.class)
                .onFailure((failed, job) ->
                        job.reschedule(failed, failed.getTimeDone().plus(RETRY)))
                .onDeadExecution((dead, job) -> job.reschedule(dead, dead.getExecution().executionTime))
                .execute((job, context) -> {
                    try {
                        handler.run(job.getId(), context.getExecution().consecutiveFailures);
                        return new CompletionHandler.OnCompleteRemove<>();
                    } catch (LeftToOthers notOurs) {
                        return (complete, operations) -> putBack(database, queue, new QueuedJob(kind, job.getId()));
                    } catch (MovedOn moved) {
                        return (complete, operations) -> {};
                    }
                });
    }

    /** db-scheduler's own rescheduling would count a failure, or forget the earlier ones. */
    private static void putBack(Database database, JobQueue queue, QueuedJob job) {
        database.write(handle -> handle.execute(
                "UPDATE " + queue.table() + " SET picked = FALSE, picked_by = NULL, last_heartbeat = NULL,"
                        + " execution_time = ?, version = version + 1 WHERE task_name = ? AND task_instance = ?",
                System.currentTimeMillis() + RETRY.toMillis(),
                job.kind(),
                job.id()));
    }

    /** A handler throws it for a job that this process cannot do. That counts as no try. */
    public static final class LeftToOthers extends RuntimeException {
        private static final long serialVersionUID = 1;

        public LeftToOthers(Throwable reason) {
            super(reason);
        }
    }

    /** A handler throws it for a job that it has {@linkplain QueuedJob#moveToSlowLane moved to another queue}. */
    public static final class MovedOn extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Does one kind of job. If it throws, the job is tried again a little later. */
    @FunctionalInterface
    public interface Handler {
        /** @param failures how often the job has been tried before */
        void run(String id, int failures);
    }

    /** The SQL that SQLite and PostgreSQL share, with times as milliseconds. */
    private static final class SharedSql extends DefaultJdbcCustomization {
        SharedSql() {
            super(true);
        }

        @Override
        public void setInstant(PreparedStatement statement, int index, @Nullable Instant time) throws SQLException {
            if (time == null) {
                statement.setNull(index, Types.BIGINT);
            } else {
                statement.setLong(index, time.toEpochMilli());
            }
        }

        @Override
        public @Nullable Instant getInstant(ResultSet row, String column) throws SQLException {
            long millis = row.getLong(column);
            return row.wasNull() ? null : Instant.ofEpochMilli(millis);
        }

        @Override
        public boolean supportsExplicitQueryLimitPart() {
            return true;
        }

        @Override
        public String getQueryLimitPart(int limit) {
            return " LIMIT " + limit;
        }
    }
}
