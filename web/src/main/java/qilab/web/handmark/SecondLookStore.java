package qilab.web.handmark;

import io.javalin.http.HttpStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import qilab.grader.feedback.Text;
import qilab.web.audit.AuditStore;
import qilab.web.audit.AuditedChange;
import qilab.web.audit.StaffEdit;
import qilab.web.db.Database;
import qilab.web.http.RefusedRequest;

/** Stores each student's one request in an exercise, and its answer, with their entries in the audit log. */
public record SecondLookStore(Database database, AuditStore audit) {
    private static final String OF_EXERCISE = "SELECT * FROM second_look WHERE class_id = ? AND exercise = ?";

    /** By the student's account. */
    Map<String, SecondLook> of(String exercise) {
        return database.read(handle -> handle.select(OF_EXERCISE, audit.classId(), exercise)
                .map((row, context) -> Map.entry(row.getString("account_id"), request(row)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    Optional<SecondLook> find(String account, String exercise) {
        return database.read(handle -> find(handle, account, exercise));
    }

    /** @throws RefusedRequest 409, if they have asked before in other words */
    void ask(String account, String exercise, String reason) {
        database.writeFor(account, handle -> {
            Optional<SecondLook> earlier = find(handle, account, exercise);
            if (earlier.isEmpty()) {
                handle.execute(
                        "INSERT INTO second_look (class_id, exercise, account_id, reason, answer) VALUES (?, ?, ?, ?, '')",
                        audit.classId(),
                        exercise,
                        account,
                        reason);
                Text what = Text.tr("Asked for a second look: {0}", reason);
                audit.record(handle, new AuditedChange(account, account, exercise, what));
            } else if (!earlier.get().reason().equals(reason)) {
                throw new RefusedRequest(
                        HttpStatus.CONFLICT,
                        Text.tr("You can ask only once, and have done so already. This was not sent:\n{0}", reason));
            }
            return reason;
        });
    }

    void answer(StaffEdit edit, String answer) {
        database.writeFor(edit.account(), handle -> {
            SecondLook old = find(handle, edit.account(), edit.exercise()).orElseThrow(RefusedRequest::notFound);
            if (old.answer().equals(answer)) {
                return "";
            }
            edit.seen().require(old.stamp(), Text.tr("The answer is now: {0}", old.answer()));
            handle.execute(
                    "UPDATE second_look SET answer = ? WHERE class_id = ? AND exercise = ? AND account_id = ?",
                    answer,
                    audit.classId(),
                    edit.exercise(),
                    edit.account());
            return audit.record(handle, edit.change(Text.tr("Answered the request for a second look: {0}", answer)));
        });
    }

    private Optional<SecondLook> find(Handle handle, String account, String exercise) {
        return handle.select(OF_EXERCISE + " AND account_id = ?", audit.classId(), exercise, account)
                .map((row, context) -> request(row))
                .findOne();
    }

    private static SecondLook request(ResultSet row) throws SQLException {
        return new SecondLook(row.getString("reason"), row.getString("answer"));
    }
}
