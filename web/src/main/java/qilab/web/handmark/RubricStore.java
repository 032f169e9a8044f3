package qilab.web.handmark;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Text;
import qilab.web.audit.AuditStore;
import qilab.web.audit.AuditedChange;
import qilab.web.db.Database;
import qilab.web.db.MarkWatcher;
import qilab.web.http.FormFields;
import qilab.web.http.FormVersion;
import qilab.web.mark.ClassRubric;
import qilab.web.mark.HandMarkReadStore;
import qilab.web.mark.MarkTable;

/**
 * Keeps a class's copy of each rubric in step with the course's files. A change that would drop given points waits for
 * an instructor, and an archived class keeps the rubric that it was marked with.
 */
public record RubricStore(Database database, HandMarkReadStore read, AuditStore audit, MarkWatcher watcher) {
    /** Returns whether the class now has the exercise's rubric. */
    public boolean follow(Exercise exercise) {
        if (read.rubric(exercise.id()).rubric().equals(exercise.rubric())) {
            return true;
        }
        return mayFollow(exercise)
                && database.write(handle -> {
                    Rubric old = lock(handle, exercise.id()).rubric();
                    boolean follows = mayFollow(handle, exercise);
                    if (follows && !old.equals(exercise.rubric())) {
                        replace(handle, null, old, exercise);
                    }
                    return follows;
                });
    }

    /** For a command, which stores nothing: has the table compute with the rubrics that the site would take up. */
    public void previewEdits(List<Exercise> course, MarkTable book) {
        course.stream()
                .filter(exercise ->
                        !exercise.rubric().equals(book.marking(exercise.id()).rubric()))
                .filter(this::mayFollow)
                .forEach(exercise -> book.assume(exercise.id(), exercise.rubric()));
    }

    private boolean mayFollow(Exercise exercise) {
        return database.read(handle -> mayFollow(handle, exercise));
    }

    /** By id, how many marks use each item that the exercise's files no longer have. */
    Map<String, Integer> orphans(Exercise exercise) {
        return database.read(handle -> orphans(handle, exercise));
    }

    /** What the form for {@link #adopt} shows. */
    static String stamp(Exercise exercise, Rubric old, Map<String, Integer> orphans) {
        return FormVersion.stampOf(
                exercise.rubric().items().stream().map(Rubric.Item::id).toList(), old, orphans);
    }

    /** @param heirs by the id of each of the {@link #orphans}, the new item that takes its points; empty to drop them */
    void adopt(String actor, Exercise exercise, FormVersion seen, Map<String, String> heirs) {
        database.write(handle -> {
            Rubric old = lock(handle, exercise.id()).rubric();
            Map<String, Integer> orphans = orphans(handle, exercise);
            seen.require(stamp(exercise, old, orphans), Text.tr("The rubric or its marks are now as shown below."));
            Set<String> taken =
                    old.items().stream().map(Rubric.Item::id).collect(Collectors.toCollection(HashSet::new));
            for (String item : orphans.keySet()) {
                String heir = heirs.get(item);
                if (heir == null
                        || !(heir.isEmpty() || (exercise.rubric().item(heir).isPresent() && taken.add(heir)))) {
                    throw FormFields.mistake(Text.tr(
                            "Choose what becomes of the points for \"{0}\". A new item can take those of one old item.",
                            item));
                }
                passOn(handle, actor, exercise.id(), item, heir);
            }
            handle.execute("""
                    UPDATE hand_mark SET finished = FALSE WHERE class_id = ? AND exercise = ? AND NOT EXISTS (
                        SELECT 1 FROM hand_points WHERE class_id = hand_mark.class_id
                            AND account_id = hand_mark.account_id AND exercise = hand_mark.exercise)""", read.classId(), exercise.id());
            return old.equals(exercise.rubric()) ? "" : replace(handle, actor, old, exercise);
        });
    }

    void setPublished(String actor, String exercise, boolean published) {
        Text what =
                published ? Text.tr("Published the hand marks.") : Text.tr("Withdrew the hand marks from students.");
        set(AuditedChange.by(actor, what).in(exercise), "published", published);
    }

    void setAnonymous(String actor, String exercise, boolean anonymous) {
        Text what = anonymous
                ? Text.tr("Hid students' names from markers.")
                : Text.tr("Showed students' names to markers.");
        set(AuditedChange.by(actor, what).in(exercise), "anonymous", anonymous);
    }

    /** Holds off every other change to the exercise's marking until the transaction ends. */
    ClassRubric lock(Handle transaction, String exercise) {
        transaction.execute("""
                INSERT INTO marking (class_id, exercise, published, anonymous) VALUES (?, ?, FALSE, FALSE)
                ON CONFLICT (class_id, exercise) DO UPDATE SET published = marking.published""", read.classId(), exercise);
        return read.rubric(transaction, exercise);
    }

    private void set(AuditedChange change, String column, boolean value) {
        database.write(handle -> {
            int changed = handle.execute(
                    "UPDATE marking SET " + column + " = ? WHERE class_id = ? AND exercise = ? AND " + column + " <> ?",
                    value,
                    read.classId(),
                    change.exercise(),
                    value);
            if (changed > 0) {
                audit.record(handle, change);
                watcher.mayHaveChanged(handle, null, change.exercise());
            }
            return changed;
        });
    }

    private boolean mayFollow(Handle handle, Exercise exercise) {
        return !handle.select("SELECT archived FROM school_class WHERE id = ?", read.classId())
                        .mapTo(Boolean.class)
                        .one()
                && orphans(handle, exercise).isEmpty();
    }

    private Map<String, Integer> orphans(Handle handle, Exercise exercise) {
        Map<String, Integer> used = new TreeMap<>(handle.select(
                        "SELECT item, COUNT(*) FROM hand_points WHERE class_id = ? AND exercise = ? GROUP BY item",
                        read.classId(),
                        exercise.id())
                .map((row, context) -> Map.entry(row.getString(1), row.getInt(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
        exercise.rubric().items().forEach(item -> used.remove(item.id()));
        return used;
    }

    /** Dropped points are logged for each student, so they can be entered again. */
    private void passOn(Handle handle, String actor, String exercise, String item, String heir) {
        String where = " WHERE class_id = ? AND exercise = ? AND item = ?";
        if (!heir.isEmpty()) {
            handle.execute("UPDATE hand_points SET item = ?" + where, heir, read.classId(), exercise, item);
            Text what = Text.tr("Moved the points for \"{0}\" to \"{1}\".", item, heir);
            audit.record(handle, AuditedChange.by(actor, what).in(exercise));
            return;
        }
        handle.select("SELECT * FROM hand_points" + where, read.classId(), exercise, item)
                .map((row, context) -> new AuditedChange(
                        actor,
                        row.getString("account_id"),
                        exercise,
                        Text.tr(
                                "Dropped the points for \"{0}\", which were {1} / {2}.",
                                item, new HalfPoints(row.getInt("halves")), new HalfPoints(row.getInt("out_of")))))
                .list()
                .forEach(change -> audit.record(handle, change));
        handle.execute("DELETE FROM hand_points" + where, read.classId(), exercise, item);
    }

    private String replace(Handle handle, @Nullable String actor, Rubric old, Exercise exercise) {
        handle.execute("DELETE FROM rubric_item WHERE class_id = ? AND exercise = ?", read.classId(), exercise.id());
        List<Rubric.Item> items = exercise.rubric().items();
        for (Rubric.Item item : items) {
            handle.execute(
                    """
                    INSERT INTO rubric_item (class_id, exercise, item, place, title_en, title_zh_tw, halves)
                    VALUES (?, ?, ?, ?, ?, ?, ?)""",
                    read.classId(),
                    exercise.id(),
                    item.id(),
                    items.indexOf(item),
                    item.title().en(),
                    item.title().zhTw(),
                    item.points().halves());
        }
        if (items.isEmpty()) {
            handle.execute(
                    "UPDATE marking SET published = FALSE WHERE class_id = ? AND exercise = ?",
                    read.classId(),
                    exercise.id());
        }
        watcher.mayHaveChanged(handle, null, exercise.id());
        Text what = Text.tr(
                "Took the rubric from the course's files: {0} → {1}.", describe(old), describe(exercise.rubric()));
        return audit.record(handle, AuditedChange.by(actor, what).in(exercise.id()));
    }

    private static Text describe(Rubric rubric) {
        return rubric.isEmpty()
                ? Text.plain("–")
                : Text.list(rubric.items().stream()
                        .map(item -> Text.plain("{0} ({1}) {2}").with(item.title(), item.id(), item.points()))
                        .toList());
    }
}
