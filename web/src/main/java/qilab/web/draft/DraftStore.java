package qilab.web.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.web.db.Database;
import qilab.web.db.SourcesColumn;

/** Drafts and their backups. The newest save wins, and text that its writer never saw is backed up first. */
public final class DraftStore {
    private static final String OWNED = " WHERE account_id = ? AND exercise = ?";

    private final Database database;
    private final Clock clock;

    public DraftStore(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The skeleton, until something has been saved. */
    public Draft current(String account, Exercise exercise) {
        return database.read(handle -> stored(handle, account, exercise)).orElseGet(() -> untouched(exercise));
    }

    /** The exercises that have a draft, the most recently saved first. */
    public List<String> started(String account) {
        return database.read(handle -> handle.select(
                        "SELECT exercise FROM draft WHERE account_id = ? ORDER BY saved_at DESC", account)
                .mapTo(String.class)
                .list());
    }

    /**
     * Saves what was typed. A save that arrives after a later one of the same tab is dropped.
     *
     * @param base the {@link Draft#fingerprint} of the text that the editor started from
     * @return the id of the backup, if somebody else had changed the draft meanwhile
     */
    public Optional<String> save(String account, Exercise exercise, Draft typed, String base) {
        return database.writeFor(account, handle -> {
            Optional<Draft> stored = stored(handle, account, exercise);
            if (stored.filter(old -> isOvertaken(typed, old)).isPresent()) {
                return Optional.empty();
            }
            Optional<String> backup = stored.filter(old -> isUnseen(old, typed, base))
                    .map(old -> keep(handle, account, exercise, old.sources(), Backup.Reason.OTHER_TAB));
            write(handle, account, exercise, typed);
            return backup;
        });
    }

    /** Puts other files in the draft's place, and gives the id of the backup. */
    public String replace(String account, Exercise exercise, List<Source> sources, Backup.Reason reason) {
        return database.writeFor(account, handle -> {
            Draft old = stored(handle, account, exercise).orElseGet(() -> untouched(exercise));
            write(handle, account, exercise, new Draft(sources, Stamp.NONE));
            return keep(handle, account, exercise, old.sources(), reason);
        });
    }

    /**
     * Takes text that a browser could not deliver at the time. It becomes the draft if nobody else has written since.
     *
     * @return the id of the backup that was made of it otherwise, unless there already was one
     */
    public Optional<String> recover(String account, Exercise exercise, Draft typed, String base) {
        return database.writeFor(account, handle -> {
            Optional<Draft> stored = stored(handle, account, exercise);
            if (stored.filter(old -> isUnseen(old, typed, base)).isPresent()) {
                return isKept(handle, account, exercise, typed.sources())
                        ? Optional.empty()
                        : Optional.of(keep(handle, account, exercise, typed.sources(), Backup.Reason.RECOVERED));
            }
            if (stored.filter(old -> isOvertaken(typed, old)).isEmpty()) {
                write(handle, account, exercise, typed);
            }
            return Optional.empty();
        });
    }

    /** Newest first. */
    public List<Backup> backups(String account, Exercise exercise) {
        String sql = "SELECT id, reason, kept_at FROM backup" + OWNED + " ORDER BY kept_at DESC";
        return database.read(handle -> handle.select(sql, account, exercise.id())
                .map((row, context) -> new Backup(
                        row.getString("id"),
                        Backup.Reason.valueOf(row.getString("reason")),
                        Instant.ofEpochMilli(row.getLong("kept_at"))))
                .list());
    }

    public Optional<List<Source>> backedUp(String account, Exercise exercise, String id) {
        return database.read(handle -> handle.select(
                        "SELECT sources FROM backup" + OWNED + " AND id = ?", account, exercise.id(), id)
                .mapTo(String.class)
                .map(SourcesColumn::read)
                .findOne());
    }

    private static boolean isOvertaken(Draft typed, Draft stored) {
        return typed.stamp().sharesWriterWith(stored.stamp())
                && typed.stamp().sequence() < stored.stamp().sequence();
    }

    private static boolean isUnseen(Draft stored, Draft typed, String base) {
        return !typed.stamp().sharesWriterWith(stored.stamp())
                && !stored.sources().equals(typed.sources())
                && !stored.fingerprint().equals(base);
    }

    private static boolean isKept(Handle handle, String account, Exercise exercise, List<Source> sources) {
        return handle.select(
                        "SELECT 1 FROM backup" + OWNED + " AND sources = ?",
                        account,
                        exercise.id(),
                        SourcesColumn.write(sources))
                .mapTo(Integer.class)
                .findFirst()
                .isPresent();
    }

    private static Draft untouched(Exercise exercise) {
        return new Draft(exercise.skeleton(), Stamp.NONE);
    }

    private static Optional<Draft> stored(Handle handle, String account, Exercise exercise) {
        return handle.select("SELECT sources, writer, sequence FROM draft" + OWNED, account, exercise.id())
                .map((row, context) -> new Draft(
                        SourcesColumn.read(row.getString("sources")),
                        new Stamp(row.getString("writer"), row.getLong("sequence"))))
                .findOne();
    }

    private void write(Handle handle, String account, Exercise exercise, Draft draft) {
        handle.execute(
                """
                INSERT INTO draft (account_id, exercise, sources, writer, sequence, saved_at) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (account_id, exercise) DO UPDATE SET sources = excluded.sources, writer = excluded.writer,
                    sequence = excluded.sequence, saved_at = excluded.saved_at""",
                account,
                exercise.id(),
                SourcesColumn.write(draft.sources()),
                draft.stamp().writer(),
                draft.stamp().sequence(),
                clock.millis());
    }

    /** The id follows from the text, so the same text is kept once and an old link to it goes on working. */
    private String keep(Handle handle, String account, Exercise exercise, List<Source> sources, Backup.Reason reason) {
        String column = SourcesColumn.write(sources);
        String id = UUID.nameUUIDFromBytes((account + "/" + exercise.id() + "/" + column).getBytes(UTF_8))
                .toString();
        handle.execute("""
                INSERT INTO backup (id, account_id, exercise, sources, reason, kept_at) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET reason = excluded.reason, kept_at = excluded.kept_at""", id, account, exercise.id(), column, reason.name(), clock.millis());
        return id;
    }
}
