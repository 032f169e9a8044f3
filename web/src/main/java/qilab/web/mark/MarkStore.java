package qilab.web.mark;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import qilab.web.assignment.CourseRules;
import qilab.web.assignment.TermsStore;
import qilab.web.db.Database;

/** Reads what marks are computed from. No report and no source is read, so a whole class is quick. */
public record MarkStore(
        Database database, Clock clock, TermsStore terms, MaximumStore maxima, HandMarkReadStore byHand) {
    private static final String WORK = "SELECT account_id, exercise, id, number, received_at, status, score, max_score";
    private static final String FROM = " FROM submission_with_result WHERE class_id = :class AND ";

    private static final String EVERYTHING = "1 = 1";
    private static final String REVIEWS = "SELECT * FROM review WHERE class_id = :class AND ";

    /** @param accounts a page of them at most */
    public MarkTable ofStudents(List<String> accounts) {
        return accounts.isEmpty()
                ? book(marked(), "1 = 0", query -> query)
                : book(marked(), "account_id IN (<accounts>)", query -> query.bindList("accounts", accounts));
    }

    public Mark of(String account, String exercise) {
        return total(account, exercise).automatic();
    }

    public TotalMark total(String account, String exercise) {
        return book(
                        List.of(exercise),
                        "account_id = :account AND exercise = :exercise",
                        query -> query.bind("account", account).bind("exercise", exercise))
                .total(account, exercise);
    }

    public MarkTable ofExercise(String exercise) {
        return book(List.of(exercise), "exercise = :exercise", query -> query.bind("exercise", exercise));
    }

    /** With every exercise in which a student has work or an override, whether or not the course still has it. */
    public MarkTable ofCourse() {
        return book(marked(), EVERYTHING, query -> query);
    }

    /** What a student may know now, by exercise. Empty for anybody else. */
    public Map<String, OwnMark> own(String account, List<String> exercises) {
        CourseRules rules = terms().rules(account);
        return rules.bound() ? maxima().steadyDuring(exercises, maxima -> own(account, rules, maxima)) : Map.of();
    }

    private Map<String, OwnMark> own(String account, CourseRules rules, Map<String, Integer> maxima) {
        Instant now = clock.instant();
        Map<String, List<MarkedAttempt>> work = new HashMap<>();
        Set<String> partial = new HashSet<>();
        database.read(handle -> query(
                        handle,
                        WORK + ", shown_score, shown_max_score" + FROM
                                + "account_id = :account ORDER BY exercise, number")
                .bind("account", account)
                .reduceResultSet(work, (all, row, context) -> {
                    String exercise = row.getString("exercise");
                    boolean whole = rules.of(exercise).reveals(now);
                    if (!whole && row.getInt("shown_max_score") < row.getInt("max_score")) {
                        partial.add(exercise);
                    }
                    all.computeIfAbsent(exercise, key -> new ArrayList<>()).add(work(row, whole ? "" : "shown_"));
                    return all;
                }));
        Map<MarkTable.Cell, Review> reviews = database.read(handle ->
                reviews(query(handle, REVIEWS + "account_id = :account").bind("account", account)));
        Map<String, ClassRubric> rubrics = byHand.rubrics();
        Map<MarkTable.Cell, HandMark> given =
                handMarks(rubrics, "account_id = :account", query -> query.bind("account", account));
        Map<String, OwnMark> marks = new HashMap<>();
        maxima.forEach((exercise, maximum) -> {
            Mark mark = new Mark(
                    work.getOrDefault(exercise, List.of()),
                    rules.of(exercise),
                    reviews.getOrDefault(new MarkTable.Cell(account, exercise), Review.NONE),
                    maximum);
            boolean hides = partial.contains(exercise)
                    && (!mark.isOverridden() || mark.terms().hasRevealTime());
            TotalMark total = new TotalMark(
                    hides ? mark.withoutOverride().unconverted() : mark,
                    rubrics.getOrDefault(exercise, ClassRubric.NONE),
                    given.getOrDefault(new MarkTable.Cell(account, exercise), HandMark.NONE));
            marks.put(exercise, new OwnMark(total.forStudent(), hides, now));
        });
        return marks;
    }

    private List<String> marked() {
        return database.read(handle -> query(handle, """
                SELECT exercise FROM (SELECT DISTINCT exercise FROM submission WHERE class_id = :class) tried
                WHERE EXISTS (SELECT 1 FROM submission work WHERE class_id = :class AND exercise = tried.exercise
                              AND (SELECT role FROM enrolment
                                   WHERE class_id = :class AND account_id = work.account_id) = 'student')
                UNION SELECT exercise FROM review WHERE class_id = :class AND override IS NOT NULL
                UNION SELECT exercise FROM hand_mark WHERE class_id = :class""").mapTo(String.class).list());
    }

    private MarkTable book(List<String> exercises, String condition, UnaryOperator<Query> arguments) {
        return maxima().steadyDuring(exercises, maxima -> book(maxima, condition, arguments));
    }

    private MarkTable book(Map<String, Integer> maxima, String condition, UnaryOperator<Query> arguments) {
        // Ids are random, so in any other order a large class's results are looked up all over an index that no cache
        // holds.
        String order = condition.equals(EVERYTHING) ? " ORDER BY id" : " ORDER BY account_id, exercise, number";
        Map<MarkTable.Cell, List<MarkedAttempt>> work = database.read(handle -> arguments
                .apply(query(handle, WORK + FROM + condition + order))
                .reduceResultSet(new HashMap<>(), (all, row, context) -> {
                    all.computeIfAbsent(cell(row), cell -> new ArrayList<>()).add(work(row, ""));
                    return all;
                }));
        work.values().forEach(attempts -> attempts.sort(Comparator.comparingInt(MarkedAttempt::number)));
        Map<MarkTable.Cell, Review> reviews =
                database.read(handle -> reviews(arguments.apply(query(handle, REVIEWS + condition))));
        Map<String, ClassRubric> rubrics = byHand.rubrics();
        return new MarkTable(work, reviews, maxima, rubrics, handMarks(rubrics, condition, arguments), terms());
    }

    private Map<MarkTable.Cell, HandMark> handMarks(
            Map<String, ClassRubric> rubrics, String condition, UnaryOperator<Query> arguments) {
        return rubrics.isEmpty() ? Map.of() : database.read(handle -> byHand.marks(handle, condition, arguments));
    }

    private Query query(Handle handle, String sql) {
        return handle.createQuery(sql).bind("class", terms.classId());
    }

    private static Map<MarkTable.Cell, Review> reviews(Query query) {
        return query.map((row, context) -> Map.entry(cell(row), ReviewStore.review(row)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    static MarkTable.Cell cell(ResultSet row) throws SQLException {
        return new MarkTable.Cell(row.getString("account_id"), row.getString("exercise"));
    }

    /** @param prefix of the two columns with the scores */
    public static MarkedAttempt work(ResultSet row, String prefix) throws SQLException {
        return new MarkedAttempt(
                row.getString("id"),
                row.getInt("number"),
                Instant.ofEpochMilli(row.getLong("received_at")),
                Objects.requireNonNullElse(row.getString("status"), MarkedAttempt.WAITING)
                        .intern(),
                row.getObject("score") == null ? null : row.getInt(prefix + "score"),
                row.getInt(prefix + "max_score"));
    }
}
