package qilab.web.handmark;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.statement.PreparedBatch;
import qilab.grader.feedback.Text;
import qilab.web.account.Account;
import qilab.web.audit.AuditStore;
import qilab.web.audit.AuditedChange;
import qilab.web.db.Database;

/** Who is to mark whom. It guides the staff, and locks nobody out. */
public record ShareStore(Database database, RubricStore rubrics, AuditStore audit) {
    /** The marker's account by the student's. */
    Map<String, String> of(String exercise) {
        return database.read(handle -> handle.select(
                        "SELECT account_id, marker_id FROM marking_share WHERE class_id = ? AND exercise = ?",
                        audit.classId(),
                        exercise)
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** @param shares the marker by the student's account */
    void replace(String actor, String exercise, Map<String, Account> shares) {
        List<Text> counts = shares.values().stream()
                .collect(Collectors.groupingBy(
                        marker -> marker.name() + " (" + marker.login() + ")", TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(share -> Text.plain(share.getKey() + " " + share.getValue()))
                .toList();
        database.write(handle -> {
            rubrics.lock(handle, exercise);
            handle.execute("DELETE FROM marking_share WHERE class_id = ? AND exercise = ?", audit.classId(), exercise);
            PreparedBatch rows = handle.prepareBatch(
                    "INSERT INTO marking_share (class_id, exercise, account_id, marker_id) VALUES (?, ?, ?, ?)");
            shares.forEach((student, marker) -> rows.add(audit.classId(), exercise, student, marker.id()));
            rows.execute();
            Text what = Text.tr("Shared out the marking: {0}.", counts.isEmpty() ? "–" : Text.list(counts));
            return audit.record(handle, AuditedChange.by(actor, what).in(exercise));
        });
    }
}
