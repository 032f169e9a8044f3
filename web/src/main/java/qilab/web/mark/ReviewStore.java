package qilab.web.mark;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.web.audit.AuditStore;
import qilab.web.audit.Change;
import qilab.web.db.Database;

/** Stores overrides and comments, each with its entry in the audit log. What changes nothing is not logged. */
public record ReviewStore(Database database, AuditStore audit) {
    /** @param points null to go back to the computed mark */
    public void override(
            String actor, String account, String exercise, @Nullable Integer points, int maxScore, String reason) {
        database.writeFor(account, handle -> {
            Review old = find(handle, account, exercise);
            Review next = points == null ? old.withoutOverride() : new Review(points, maxScore, reason, old.comment());
            Text what = points == null
                    ? Text.of("Removed the override of {0}.", "取消了手動給的 {0} 分。", String.valueOf(old.override()))
                    : Text.of(
                            "Overrode the mark: {0} → {1}. Reason: {2}",
                            "手動給分：{0} → {1}。理由：{2}",
                            old.override() == null ? Text.of("as graded", "自動評分") : old.override(),
                            points,
                            reason);
            return !next.equals(old) && save(handle, account, exercise, next, Change.by(actor, what));
        });
    }

    /** @param comment empty to remove it */
    public void comment(String actor, String account, String exercise, String comment) {
        database.writeFor(account, handle -> {
            Review old = find(handle, account, exercise);
            Review next = new Review(old.override(), old.maxScore(), old.reason(), comment);
            Text what = comment.isEmpty()
                    ? Text.of("Removed the comment.", "刪除了評語。")
                    : Text.of("Commented: {0}", "寫了評語：{0}", comment);
            return !next.equals(old) && save(handle, account, exercise, next, Change.by(actor, what));
        });
    }

    private boolean save(Handle handle, String account, String exercise, Review review, Change change) {
        handle.execute("DELETE FROM review WHERE account_id = ? AND exercise = ?", account, exercise);
        handle.createUpdate("""
                        INSERT INTO review (account_id, exercise, override, max_score, reason, comment)
                        VALUES (:account, :exercise, :override, :max, :reason, :comment)""")
                .bind("account", account)
                .bind("exercise", exercise)
                .bind("override", review.override())
                .bind("max", review.maxScore())
                .bind("reason", review.reason())
                .bind("comment", review.comment())
                .execute();
        audit.record(handle, change.about(account).in(exercise));
        return true;
    }

    private static Review find(Handle handle, String account, String exercise) {
        return handle.select("SELECT * FROM review WHERE account_id = ? AND exercise = ?", account, exercise)
                .map((row, context) -> review(row))
                .findOne()
                .orElse(Review.NONE);
    }

    static Review review(ResultSet row) throws SQLException {
        return new Review(
                row.getObject("override") == null ? null : row.getInt("override"),
                row.getInt("max_score"),
                row.getString("reason"),
                row.getString("comment"));
    }
}
