package qilab.web.gradebook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import qilab.grader.batch.summary.ReportOutlines;
import qilab.grader.feedback.Source;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;
import qilab.web.db.BatchedWrites;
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

    /** The {@linkplain ReportOutlines outlines} of graded submissions. Those that are missing are made, and kept. */
    Map<String, String> outlines(List<String> submissions) {
        Map<String, String> outlines = new HashMap<>();
        for (int from = 0; from < submissions.size(); from += BatchedWrites.SIZE) {
            List<String> batch = submissions.subList(from, Math.min(submissions.size(), from + BatchedWrites.SIZE));
            outlines.putAll(column("outline", batch));
            List<String> missing = batch.stream()
                    .filter(id -> !ReportOutlines.isCurrent(outlines.getOrDefault(id, "")))
                    .toList();
            if (!missing.isEmpty()) {
                outlines.putAll(outline(column("report", missing)));
            }
        }
        return outlines;
    }

    /** An outline is kept only beside the very report that it was made from, which a regrade may have replaced. */
    private Map<String, String> outline(Map<String, String> reports) {
        Map<String, String> outlines = new HashMap<>();
        reports.forEach((id, report) -> outlines.put(id, ReportOutlines.of(StoredReport.read(report))));
        return database.write(handle -> {
            new TreeMap<>(reports)
                    .forEach((id, report) -> handle.execute(
                            "UPDATE result SET outline = ? WHERE submission_id = ? AND report = ?",
                            outlines.get(id),
                            id,
                            report));
            return outlines;
        });
    }

    private Map<String, String> column(String name, List<String> submissions) {
        return database.read(handle -> handle.createQuery("SELECT id, COALESCE(" + name
                        + ", ''), class_id FROM submission_with_result WHERE id IN (<ids>)")
                .bindList("ids", submissions)
                .reduceResultSet(new HashMap<>(), (all, row, context) -> {
                    // With the class in the condition, SQLite would go through all its submissions for each batch.
                    if (row.getString(3).equals(classId)) {
                        all.put(row.getString(1), row.getString(2));
                    }
                    return all;
                }));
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
