package qilab.web.submission;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;
import qilab.grader.batch.summary.ReportOutlines;
import qilab.grader.feedback.Source;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;
import qilab.web.assignment.CourseRules;
import qilab.web.assignment.TermsStore;
import qilab.web.db.Database;
import qilab.web.db.SourcesColumn;
import qilab.web.mark.MarkedAttempt;

/** Submissions and their results. Every query takes the owner, and gives only what the owner may see now. */
public record SubmissionStore(Database database, Clock clock, TermsStore terms) {
    private static final String ATTEMPT =
            "id, exercise, number, received_at, status, score, max_score, full_marks, shown_score, shown_max_score";
    private static final String ALL = " FROM submission_with_result WHERE class_id = ? AND account_id = ?";
    private static final String GRADED = ALL + " AND status IS NOT NULL";

    /** Stores what was handed in together with its result, as the account's next attempt. */
    public void add(String account, List<Source> sources, Instant receivedAt, Report report) {
        database.writeFor(account, handle -> {
            String id = insert(handle, terms.classId(), account, report.exercise(), sources, null, receivedAt);
            return addResult(handle, id, report, clock.instant());
        });
    }

    /** Stores the account's next attempt, and returns its id. */
    static String insert(
            Handle transaction,
            String classId,
            String account,
            String exercise,
            List<Source> sources,
            @Nullable String intake,
            Instant at) {
        String id = UUID.randomUUID().toString();
        transaction
                .createUpdate("""
                INSERT INTO submission (class_id, id, account_id, exercise, number, received_at, sources, intake)
                SELECT :class, :id, :account, :exercise, COALESCE(MAX(number), 0) + 1, :at, :sources, :intake
                FROM submission WHERE class_id = :class AND account_id = :account AND exercise = :exercise""")
                .bind("class", classId)
                .bind("id", id)
                .bind("account", account)
                .bind("exercise", exercise)
                .bind("at", at.toEpochMilli())
                .bind("sources", SourcesColumn.write(sources))
                .bind("intake", intake)
                .execute();
        return id;
    }

    /** The first result stays, so a submission that was graded twice counts once. */
    static int addResult(Handle transaction, String id, Report report, Instant at) {
        int added = bind(transaction.createUpdate("""
                        INSERT INTO result (class_id, submission_id, status, score, max_score, full_marks, graded_at, report,
                            shown_score, shown_max_score, outline)
                        VALUES ((SELECT class_id FROM submission WHERE id = :id),
                                :id, :status, :score, :max, :full, :at, :report, :shown, :shownMax, :outline)
                        ON CONFLICT DO NOTHING"""), id, report, at).execute();
        if (added > 0) {
            QueueFiguresStore.countHandIn(transaction, id, report, at);
        }
        return added;
    }

    static Update bind(Update update, String id, Report report, Instant at) {
        Report shown = report.forStudent();
        return update.bind("id", id)
                .bind("status", report.status().id())
                .bind("score", report.score())
                .bind("max", report.maxScore())
                .bind("shown", shown.score())
                .bind("shownMax", shown.maxScore())
                .bind("full", report.fullMarks())
                .bind("at", at.toEpochMilli())
                .bind("outline", ReportOutlines.of(report))
                .bind("report", StoredReport.write(report));
    }

    /** Newest first, with those that still wait. */
    public List<AttemptSummary> attempts(String account, String exercise) {
        String sql = "SELECT " + ATTEMPT + ALL + " AND exercise = ? ORDER BY number DESC";
        CourseRules rules = terms().rules(account);
        return database.read(handle -> handle.select(sql, terms.classId(), account, exercise)
                .map((row, context) -> attempt(row, rules))
                .list());
    }

    /** The attempt with the highest share of its points, and the newest among equals, by exercise. */
    public Map<String, AttemptSummary> best(String account) {
        CourseRules rules = terms().rules(account);
        Comparator<AttemptSummary> order = Comparator.comparing(AttemptSummary::fullMarks)
                .thenComparingDouble(
                        attempt -> (double) Objects.requireNonNull(attempt.score()) / Math.max(1, attempt.maxScore()))
                .thenComparingInt(AttemptSummary::number);
        return database.read(handle -> handle.select(
                        "SELECT " + ATTEMPT + GRADED + " AND score IS NOT NULL", terms.classId(), account)
                .map((row, context) -> attempt(row, rules))
                .collect(Collectors.toMap(AttemptSummary::exercise, attempt -> attempt, BinaryOperator.maxBy(order))));
    }

    /** What was handed in, whether or not it has been graded. */
    public Optional<List<Source>> sources(String account, String exercise, int number) {
        String sql = "SELECT sources" + ALL + " AND exercise = ? AND number = ?";
        return database.read(handle -> handle.select(sql, terms.classId(), account, exercise, number)
                .mapTo(String.class)
                .map(SourcesColumn::read)
                .findOne());
    }

    public Optional<Graded> find(String account, String exercise, int number) {
        return one(account, " AND exercise = ? AND number = ?", terms.classId(), account, exercise, number);
    }

    public Optional<Graded> latest(String account, String exercise) {
        return one(account, " AND exercise = ? ORDER BY number DESC LIMIT 1", terms.classId(), account, exercise);
    }

    private Optional<Graded> one(String account, String condition, Object... arguments) {
        CourseRules rules = terms().rules(account);
        return database.read(handle -> handle.select(
                        "SELECT sources, report, " + ATTEMPT + GRADED + condition, arguments)
                .map((row, context) -> new Graded(
                        attempt(row, rules),
                        SourcesColumn.read(row.getString("sources")),
                        rules.visible(StoredReport.read(row.getString("report")), clock.instant())))
                .findOne());
    }

    private AttemptSummary attempt(ResultSet row, CourseRules rules) throws SQLException {
        boolean whole = rules.of(row.getString("exercise")).reveals(clock.instant())
                || row.getInt("shown_max_score") == row.getInt("max_score");
        return new AttemptSummary(
                row.getString("id"),
                row.getString("exercise"),
                row.getInt("number"),
                Instant.ofEpochMilli(row.getLong("received_at")),
                Objects.requireNonNullElse(row.getString("status"), MarkedAttempt.WAITING),
                row.getObject("score") == null ? null : row.getInt(whole ? "score" : "shown_score"),
                row.getInt(whole ? "max_score" : "shown_max_score"),
                whole && row.getBoolean("full_marks"));
    }

    /** @param sources empty if nothing that was handed in could be read */
    public record Graded(AttemptSummary attempt, List<Source> sources, Report report) {}
}
