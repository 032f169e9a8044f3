package qilab.web.mark;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Text;
import qilab.web.db.Database;

/** Reads rubrics and the points given on them, but no comment. */
public record HandMarkReadStore(Database database, String classId) {
    /** By exercise. */
    Map<String, ClassRubric> rubrics() {
        return database.read(this::rubrics);
    }

    public ClassRubric rubric(String exercise) {
        return rubrics().getOrDefault(exercise, ClassRubric.NONE);
    }

    public ClassRubric rubric(Handle handle, String exercise) {
        return rubrics(handle).getOrDefault(exercise, ClassRubric.NONE);
    }

    public HandMark mark(Handle handle, String account, String exercise) {
        return marks(
                        handle,
                        "account_id = :account AND exercise = :exercise",
                        query -> query.bind("account", account).bind("exercise", exercise))
                .getOrDefault(new MarkTable.Cell(account, exercise), HandMark.NONE);
    }

    Map<MarkTable.Cell, HandMark> marks(Handle handle, String condition, UnaryOperator<Query> arguments) {
        return arguments
                .apply(handle.createQuery("""
                        SELECT account_id, exercise, attempt, basis, finished, version, item, halves, out_of
                        FROM hand_mark LEFT JOIN hand_points USING (class_id, account_id, exercise)
                        WHERE class_id = :class AND\s""" + condition))
                .bind("class", classId)
                .reduceResultSet(new HashMap<>(), (all, row, context) -> {
                    MarkTable.Cell cell = MarkStore.cell(row);
                    HandMark mark = all.containsKey(cell) ? all.get(cell) : withoutItems(row);
                    all.put(cell, mark);
                    if (row.getString("item") != null) {
                        mark.items()
                                .put(
                                        row.getString("item"),
                                        new HandMark.Credit(
                                                new HalfPoints(row.getInt("halves")),
                                                new HalfPoints(row.getInt("out_of"))));
                    }
                    return all;
                });
    }

    private static HandMark withoutItems(ResultSet row) throws SQLException {
        return new HandMark(
                row.getInt("attempt"),
                MarkingBasis.parse(row.getString("basis")).orElseThrow(),
                new HashMap<>(),
                row.getBoolean("finished"),
                row.getInt("version"));
    }

    private Map<String, ClassRubric> rubrics(Handle handle) {
        return handle.select(
                        "SELECT * FROM marking JOIN rubric_item USING (class_id, exercise) WHERE class_id = ? ORDER BY place",
                        classId)
                .reduceResultSet(new HashMap<>(), (all, row, context) -> {
                    ClassRubric empty = new ClassRubric(
                            new Rubric(new ArrayList<>()), row.getBoolean("published"), row.getBoolean("anonymous"));
                    all.computeIfAbsent(row.getString("exercise"), exercise -> empty)
                            .rubric()
                            .items()
                            .add(new Rubric.Item(
                                    row.getString("item"),
                                    new Text(row.getString("title_en"), row.getString("title_zh_tw")),
                                    new HalfPoints(row.getInt("halves"))));
                    return all;
                });
    }
}
