package qilab.web.handmark;

import java.util.List;
import org.jdbi.v3.core.Handle;
import qilab.grader.feedback.Text;
import qilab.web.audit.AuditStore;
import qilab.web.audit.StaffEdit;
import qilab.web.db.Database;
import qilab.web.http.RefusedRequest;
import qilab.web.mark.MarkingBasis;

/** Stores comments on lines, each change with its entry in the audit log. */
public record LineCommentStore(Database database, HandMarkStore marks, AuditStore audit) {
    private static final int MOST_OFFERED = 200;

    /** Oldest first, with the removed ones. */
    List<LineComment> of(String account, String exercise) {
        return database.read(handle -> of(handle, account, exercise));
    }

    /** What anybody has written in this exercise, the most used first. */
    List<String> written(String exercise) {
        return database.read(handle -> handle.select("""
                        SELECT content FROM line_comment WHERE class_id = ? AND exercise = ? AND content <> ''
                        GROUP BY content ORDER BY COUNT(*) DESC, MAX(written_at) DESC LIMIT ?""", audit.classId(), exercise, MOST_OFFERED)
                .mapTo(String.class)
                .list());
    }

    /** The same words on the same line are stored once, so a form may be sent twice. */
    void add(StaffEdit edit, MarkingBasis basis, LineComment comment) {
        database.write(handle -> {
            marks.begin(handle, edit, comment.attempt(), basis);
            if (of(handle, edit.account(), edit.exercise()).stream()
                    .anyMatch(other -> other.equals(new LineComment(
                            other.id(), comment.attempt(), comment.path(), comment.line(), comment.text())))) {
                return "";
            }
            handle.execute(
                    """
                    INSERT INTO line_comment (class_id, id, account_id, exercise, attempt, path, line, content, written_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                    audit.classId(),
                    comment.id(),
                    edit.account(),
                    edit.exercise(),
                    comment.attempt(),
                    comment.path(),
                    comment.line(),
                    comment.text(),
                    audit.clock().millis());
            return log(handle, edit, comment, comment.text());
        });
    }

    /**
     * @param text empty to remove it
     * @return the comment as it was
     */
    LineComment change(StaffEdit edit, String id, String text) {
        return database.write(handle -> {
            marks.rubrics().lock(handle, edit.exercise());
            LineComment old = of(handle, edit.account(), edit.exercise()).stream()
                    .filter(comment -> comment.id().equals(id))
                    .findFirst()
                    .orElseThrow(RefusedRequest::notFound);
            if (!old.text().equals(text)) {
                edit.seen()
                        .require(
                                old.stamp(),
                                old.text().isEmpty()
                                        ? Text.tr("There is now no comment.")
                                        : Text.tr("The comment is now: {0}", old.text()));
                handle.execute(
                        "UPDATE line_comment SET content = ? WHERE class_id = ? AND id = ?", text, audit.classId(), id);
                log(handle, edit, old, text);
            }
            return old;
        });
    }

    private String log(Handle handle, StaffEdit edit, LineComment comment, String text) {
        Text place = Text.tr("Attempt {0}, {1}, line {2}.", comment.attempt(), comment.path(), comment.line());
        return audit.record(
                handle,
                edit.change(place.then(
                        text.isEmpty() ? Text.tr("Removed the comment.") : Text.tr("Commented: {0}", text))));
    }

    private List<LineComment> of(Handle handle, String account, String exercise) {
        return handle.select(
                        "SELECT * FROM line_comment WHERE class_id = ? AND exercise = ? AND account_id = ? ORDER BY written_at, id",
                        audit.classId(),
                        exercise,
                        account)
                .map((row, context) -> new LineComment(
                        row.getString("id"),
                        row.getInt("attempt"),
                        row.getString("path"),
                        row.getInt("line"),
                        row.getString("content")))
                .list();
    }
}
