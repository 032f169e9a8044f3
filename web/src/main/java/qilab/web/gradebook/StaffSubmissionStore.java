package qilab.web.gradebook;

import java.util.List;
import java.util.Optional;
import qilab.grader.feedback.Source;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;
import qilab.web.db.Database;
import qilab.web.db.SourcesColumn;
import qilab.web.mark.MarkStore;
import qilab.web.mark.MarkedAttempt;

/** The code and whole report of anybody in the class, by the submission's id. Only the staff's pages can call it. */
public record StaffSubmissionStore(Database database, String classId) {
    public List<Source> sources(String submission) {
        return SourcesColumn.read(database.read(handle -> handle.select(
                        "SELECT sources FROM submission WHERE class_id = ? AND id = ?", classId, submission)
                .mapTo(String.class)
                .one()));
    }

    /** Empty while it waits for grading. */
    public Optional<Report> report(String submission) {
        return database.read(handle -> handle.select(
                                "SELECT report FROM submission_with_result WHERE class_id = ? AND id = ? AND status IS NOT NULL",
                                classId,
                                submission)
                        .mapTo(String.class)
                        .findOne())
                .map(StoredReport::read);
    }

    /** In the order of their arrival, staff's trials too. */
    List<Listed> all() {
        return database.read(handle -> handle.select("""
                SELECT work.id, login, exercise, number, received_at, status, score, max_score, account_id
                FROM submission_with_result work JOIN account ON account.id = account_id
                WHERE class_id = ? AND login IS NOT NULL ORDER BY received_at, number""", classId)
                .map((row, context) -> new Listed(
                        row.getString("account_id"),
                        row.getString("login"),
                        row.getString("exercise"),
                        MarkStore.work(row, "")))
                .list());
    }

    record Listed(String account, String login, String exercise, MarkedAttempt attempt) {}
}
