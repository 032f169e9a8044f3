package qilab.web.handmark;

import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Text;
import qilab.web.audit.StaffEdit;
import qilab.web.db.Database;
import qilab.web.http.FormVersion;
import qilab.web.http.RefusedRequest;
import qilab.web.mark.HandMark;
import qilab.web.mark.MarkingBasis;

/** Stores the points and the remark that staff give one student, with the entry in the audit log. */
public record HandMarkStore(Database database, RubricStore rubrics) {
    /**
     * What a marker's form holds.
     *
     * @param basis what their page showed
     * @param confirmed whether they have decided that the marks stand on that basis
     */
    record Entry(int attempt, MarkingBasis basis, boolean confirmed, Map<String, HalfPoints> points, String remark) {}

    /** @param marker the name of whoever saved last */
    record Remark(String text, String marker) {
        static final Remark NONE = new Remark("", "");
    }

    /** What the form shows for one attempt. */
    static String stamp(HandMark mark, Rubric rubric, int attempt) {
        return stamp(rubric) + FormVersion.stampOf(mark.version(), attempt);
    }

    /** Titles and the order are left out, since they change no points. */
    private static String stamp(Rubric rubric) {
        return FormVersion.stampOf(rubric.items().stream()
                .map(item -> item.id() + " " + item.points())
                .sorted()
                .toArray());
    }

    Remark remark(String account, String exercise) {
        return database.read(handle -> remark(handle, account, exercise));
    }

    /**
     * What changes nothing is neither logged nor refused, so a form may be sent twice. But points that were typed for
     * another rubric are always refused, since the same figure may now be another share.
     */
    void save(StaffEdit edit, Entry entry) {
        database.write(handle -> {
            Rubric rubric = rubrics.lock(handle, edit.exercise()).rubric();
            HandMark old = rubrics.read().mark(handle, edit.account(), edit.exercise());
            Remark remark = remark(handle, edit.account(), edit.exercise());
            if (!edit.seen().stamp().startsWith(stamp(rubric))) {
                Text edited = Text.tr(
                        "The rubric was edited after you opened the page, so nothing was saved. Check your points below against what each item is worth now, and save again.");
                throw new RefusedRequest(
                        HttpStatus.CONFLICT, Text.plain("{0}\n{1}").with(edited, stored(rubric, old, remark)));
            }
            HandMark next = next(old, rubric, entry);
            Text what = changes(rubric, old, next);
            if (!remark.text().equals(entry.remark())) {
                what = what.then(
                        entry.remark().isEmpty()
                                ? Text.tr("Removed the remark.")
                                : Text.tr("Remark: {0}", entry.remark()));
            }
            if (what.en().isEmpty()) {
                return false;
            }
            edit.seen().require(stamp(old, rubric, entry.attempt()), stored(rubric, old, remark));
            write(handle, edit, next, entry.remark());
            rubrics.audit().record(handle, edit.change(what));
            rubrics.watcher().mayHaveChanged(handle, edit.account(), edit.exercise());
            return true;
        });
    }

    /** Ties the marking to an attempt, unless it has begun already. No open form is outdated by that. */
    void begin(Handle transaction, StaffEdit edit, int attempt, MarkingBasis basis) {
        rubrics.lock(transaction, edit.exercise());
        if (!rubrics.read().mark(transaction, edit.account(), edit.exercise()).isBegun()) {
            write(transaction, edit, new HandMark(attempt, basis, Map.of(), false, 0), "");
        }
    }

    private static HandMark next(HandMark old, Rubric rubric, Entry entry) {
        Map<String, HandMark.Credit> items = new HashMap<>();
        for (Rubric.Item item : rubric.items()) {
            HalfPoints points = entry.points().get(item.id());
            if (points != null) {
                // Points that the marker left alone keep their exact share.
                items.put(
                        item.id(),
                        points.equals(old.on(item))
                                ? Objects.requireNonNull(old.items().get(item.id()))
                                : new HandMark.Credit(points, item.points()));
            }
        }
        boolean finished = items.size() == rubric.items().size()
                || (old.finished() && items.keySet().containsAll(old.items().keySet()));
        boolean anew = !old.isBegun() || entry.confirmed() || entry.attempt() != old.attempt();
        return new HandMark(entry.attempt(), anew ? entry.basis() : old.basis(), items, finished, old.version() + 1);
    }

    private static Text changes(Rubric rubric, HandMark old, HandMark next) {
        Text what = Text.EMPTY;
        if (old.isBegun() && old.attempt() != next.attempt()) {
            what = Text.tr("Moved the hand marks from attempt {0} to attempt {1}.", old.attempt(), next.attempt());
        } else if (old.isBegun() && !old.basis().equals(next.basis())) {
            what = Text.tr("Kept the hand marks on attempt {0}.", old.attempt());
        }
        List<Text> items = rubric.items().stream()
                .filter(item -> !Objects.equals(old.on(item), next.on(item)))
                .map(item -> Text.plain("{0} {1} → {2}").with(item.title(), shown(old, item), shown(next, item)))
                .toList();
        return items.isEmpty()
                ? what
                : what.then(Text.tr("Marked attempt {0} by hand: {1}.", next.attempt(), Text.list(items)));
    }

    private static Text stored(Rubric rubric, HandMark mark, Remark remark) {
        Text items = Text.list(rubric.items().stream()
                .map(item -> Text.plain("{0} {1} / {2}").with(item.title(), shown(mark, item), item.points()))
                .toList());
        return Text.tr("The marks are now: {0}.", items)
                .then(
                        mark.version() == 0
                                ? Text.EMPTY
                                : Text.tr("{0} saved them, for attempt {1}.", remark.marker(), mark.attempt()))
                .then(remark.text().isEmpty() ? Text.EMPTY : Text.tr("Remark: {0}", remark.text()));
    }

    private static String shown(HandMark mark, Rubric.Item item) {
        return Objects.toString(mark.on(item), "–");
    }

    private void write(Handle handle, StaffEdit edit, HandMark mark, String remark) {
        String classId = rubrics.read().classId();
        for (String table : List.of("hand_points", "hand_mark")) {
            handle.execute(
                    "DELETE FROM " + table + " WHERE class_id = ? AND account_id = ? AND exercise = ?",
                    classId,
                    edit.account(),
                    edit.exercise());
        }
        handle.execute(
                """
                INSERT INTO hand_mark (class_id, account_id, exercise, attempt, basis, finished, version, remark, marker_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                classId,
                edit.account(),
                edit.exercise(),
                mark.attempt(),
                mark.basis().toString(),
                mark.finished(),
                mark.version(),
                remark,
                edit.actor());
        mark.items()
                .forEach((item, credit) -> handle.execute(
                        "INSERT INTO hand_points (class_id, account_id, exercise, item, halves, out_of) VALUES (?, ?, ?, ?, ?, ?)",
                        classId,
                        edit.account(),
                        edit.exercise(),
                        item,
                        credit.points().halves(),
                        credit.outOf().halves()));
    }

    private Remark remark(Handle handle, String account, String exercise) {
        return handle.select("""
                        SELECT remark, name FROM hand_mark JOIN account ON account.id = marker_id
                        WHERE class_id = ? AND account_id = ? AND exercise = ?""", rubrics.read().classId(), account, exercise)
                .map((row, context) -> new Remark(row.getString("remark"), row.getString("name")))
                .findOne()
                .orElse(Remark.NONE);
    }
}
