package qilab.web.submission;

import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.report.Report;
import qilab.web.db.BatchedWrites;
import qilab.web.db.Database;
import qilab.web.db.QueuedJob;
import qilab.web.db.StorageException;
import qilab.web.http.RefusedRequest;

/**
 * Grades an exercise's submissions again, into the table {@code regraded}. An exercise has one regrade at a time.
 * Starting, accepting and discarding each take effect by a change of its one row in {@code regrade}, which {@code
 * alongside} joins. All other writing is done in batches, and may stop anywhere.
 */
public record RegradeStore(Database database, Clock clock, String classId) {
    static final String JOB = "regrade";

    private static final Logger LOG = LoggerFactory.getLogger(RegradeStore.class);

    /** Behind everything that a student is waiting for. */
    private static final int PRIORITY = -1_000_000;

    private static final String ROWS = " FROM regraded JOIN submission ON submission.id = submission_id ";

    /** For a step that somebody else's has overtaken. */
    public static RefusedRequest overtaken() {
        return new RefusedRequest(
                HttpStatus.CONFLICT,
                Text.tr(
                        "The regrade is no longer as that page showed it, so nothing was changed. This is how it stands now."));
    }

    /** Queues every submission that has a result, in place of an earlier regrade, and returns how many there are. */
    public int start(Exercise exercise, ObjIntConsumer<Handle> alongside) {
        List<String> submissions = database.read(handle -> handle.select(
                        "SELECT id FROM submission_with_result WHERE class_id = ? AND exercise = ? AND status IS NOT NULL",
                        classId,
                        exercise.id())
                .mapTo(String.class)
                .list());
        if (submissions.isEmpty()) {
            return 0;
        }
        Regrade regrade = replaceLatest(exercise);
        clear(regrade);
        BatchedWrites.write(database, submissions, (handle, batch) -> {
            regrade.hold(handle);
            for (String submission : batch) {
                String id = UUID.randomUUID().toString();
                handle.execute("INSERT INTO regraded (id, submission_id) VALUES (?, ?)", id, submission);
                new QueuedJob(JOB, id).enqueue(handle, PRIORITY);
            }
        });
        advance(regrade, Stage.OPEN, handle -> alongside.accept(handle, submissions.size()));
        return submissions.size();
    }

    /** Empty if the exercise has no regrade that waits for a decision. */
    public Optional<Progress> progress(Exercise exercise) {
        return database.read(handle -> handle.select(
                        "SELECT regrade.id, COUNT(*), COUNT(status), COUNT(score),"
                                + " COUNT(CASE WHEN fingerprint = ? THEN score END),"
                                + " MAX(CASE WHEN score IS NOT NULL THEN max_score END)" + ROWS
                                + "JOIN regrade USING (class_id, exercise) WHERE class_id = ? AND exercise = ? AND stage = 'OPEN' GROUP BY regrade.id",
                        exercise.fingerprint(),
                        classId,
                        exercise.id())
                .map((row, context) -> new Progress(
                        row.getString(1),
                        row.getInt(2),
                        row.getInt(3),
                        row.getInt(3) - row.getInt(4),
                        row.getInt(5) < row.getInt(4),
                        row.getInt(6)))
                .findOne());
    }

    /** Makes the new results count, all at once, except where the grader failed. */
    public void accept(String exercise, Progress progress, Consumer<Handle> alongside) {
        decide(new Regrade(classId, exercise, progress.id(), Stage.OPEN), Stage.ACCEPTED, alongside);
    }

    public void discard(String exercise, Progress progress, Consumer<Handle> alongside) {
        decide(new Regrade(classId, exercise, progress.id(), Stage.OPEN), Stage.DISCARDED, alongside);
    }

    /** The submission that a job is to grade; empty if that has been done or called off. */
    Optional<String> submissionOf(String id) {
        return database.read(handle -> handle.select(
                        "SELECT submission_id" + ROWS + "JOIN regrade USING (class_id, exercise)"
                                + " WHERE regraded.id = ? AND status IS NULL AND stage <> 'DISCARDED'",
                        id)
                .mapTo(String.class)
                .findOne());
    }

    /** A job that was called off while it ran finds its row gone, and stores nothing. */
    void finish(String id, Report report, String fingerprint) {
        database.write(handle -> {
            int stored = SubmissionStore.bind(handle.createUpdate("""
                        UPDATE regraded SET status = :status, score = :score, max_score = :max, full_marks = :full,
                            graded_at = :at, report = :report, shown_score = :shown, shown_max_score = :shownMax,
                            outline = :outline, fingerprint = :fingerprint
                        WHERE id = :id AND status IS NULL"""), id, report, clock.instant())
                    .bind("fingerprint", fingerprint)
                    .execute();
            if (stored > 0) {
                QueueFiguresStore.countRegrade(handle, id, report);
            }
            return stored;
        });
    }

    /** Accepted results that a crash left in {@code regraded} are moved first, or they would stop counting. */
    private Regrade replaceLatest(Exercise exercise) {
        Optional<Regrade> latest = database.read(handle -> handle.select(
                        "SELECT id, stage FROM regrade WHERE class_id = ? AND exercise = ?", classId, exercise.id())
                .map((row, context) ->
                        new Regrade(classId, exercise.id(), row.getString(1), Stage.valueOf(row.getString(2))))
                .findOne());
        latest.filter(old -> old.stage() == Stage.ACCEPTED).ifPresent(this::clear);
        Regrade next = new Regrade(classId, exercise.id(), UUID.randomUUID().toString(), Stage.QUEUEING);
        return database.write(handle -> {
            ServedCourseStore.publish(handle, classId, exercise);
            if (latest.isEmpty()) {
                handle.execute(
                        "INSERT INTO regrade (class_id, exercise, id, stage) VALUES (?, ?, ?, 'QUEUEING') ON CONFLICT DO NOTHING",
                        classId,
                        next.exercise(),
                        next.id());
            }
            return latest.orElse(next).become(handle, next);
        });
    }

    private void decide(Regrade open, Stage decision, Consumer<Handle> alongside) {
        Regrade decided = advance(open, decision, alongside);
        try {
            clear(decided);
        } catch (StorageException | RefusedRequest stopped) {
            LOG.warn("The next regrade of {} will tidy up after this one: {}", open.exercise(), stopped.getMessage());
        }
    }

    private Regrade advance(Regrade regrade, Stage stage, Consumer<Handle> alongside) {
        return database.write(handle -> {
            Regrade next = regrade.become(handle, new Regrade(classId, regrade.exercise(), regrade.id(), stage));
            alongside.accept(handle);
            return next;
        });
    }

    /** Removes the exercise's rows and their jobs. Accepted results move to {@code result}, which no reader notices. */
    private void clear(Regrade regrade) {
        List<String> rows = database.read(handle -> handle.select(
                        "SELECT regraded.id" + ROWS + "WHERE class_id = ? AND exercise = ?",
                        classId,
                        regrade.exercise())
                .mapTo(String.class)
                .list());
        BatchedWrites.write(database, rows, (handle, batch) -> {
            regrade.hold(handle);
            if (regrade.stage() == Stage.ACCEPTED) {
                handle.createUpdate("""
                        UPDATE result SET status = fresh.status, score = fresh.score, max_score = fresh.max_score,
                            full_marks = fresh.full_marks, graded_at = fresh.graded_at, report = fresh.report,
                            shown_score = fresh.shown_score, shown_max_score = fresh.shown_max_score,
                            outline = fresh.outline
                        FROM regraded fresh
                        WHERE fresh.id IN (<rows>) AND fresh.submission_id = result.submission_id
                            AND fresh.score IS NOT NULL""").bindList("rows", batch).execute();
            }
            QueuedJob.cancel(handle, JOB, batch);
            handle.createUpdate("DELETE FROM regraded WHERE id IN (<rows>)")
                    .bindList("rows", batch)
                    .execute();
        });
    }

    /**
     * @param id tells this regrade from the exercise's earlier and later ones
     * @param failed how many of those that are done met a fault of the grader
     * @param outdated whether a result comes from other checks than the exercise has now
     * @param maxScore what the new results are out of
     */
    public record Progress(String id, int total, int done, int failed, boolean outdated, int maxScore) {
        public boolean finished() {
            return done == total;
        }

        public boolean allFailed() {
            return failed == total;
        }

        public boolean acceptable() {
            return finished() && !outdated && !allFailed();
        }
    }

    private enum Stage {
        QUEUEING,
        OPEN,
        ACCEPTED,
        DISCARDED
    }

    private record Regrade(String classId, String exercise, String id, Stage stage) {
        /** Keeps the row as it is until the transaction ends. */
        void hold(Handle transaction) {
            become(transaction, this);
        }

        /** @throws RefusedRequest if the row is no longer this */
        Regrade become(Handle transaction, Regrade next) {
            int changed = transaction.execute(
                    "UPDATE regrade SET id = ?, stage = ? WHERE class_id = ? AND exercise = ? AND id = ? AND stage = ?",
                    next.id(),
                    next.stage().name(),
                    classId,
                    exercise,
                    id,
                    stage.name());
            if (changed == 0) {
                throw overtaken();
            }
            return next;
        }
    }
}
