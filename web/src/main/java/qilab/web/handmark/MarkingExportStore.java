package qilab.web.handmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.web.db.Database;
import qilab.web.gradebook.ClassExport;
import qilab.web.mark.MarkTable;

/** All that was marked by hand in a class, as tables for its export. A table without rows is left out. */
public record MarkingExportStore(Database database, String classId, RubricStore rubrics)
        implements ClassExport.HandMarking {
    private static final Map<String, String> QUERIES = new TreeMap<>(Map.of(
            "hand-marks.csv", """
                    SELECT student.login AS id, exercise, attempt, marker.login AS marker, remark
                    FROM hand_mark JOIN account student ON student.id = account_id JOIN account marker ON marker.id = marker_id
                    WHERE class_id = ? ORDER BY exercise, student.login""",
            "hand-points.csv", """
                    SELECT login AS id, exercise, item, halves AS points, out_of
                    FROM hand_points JOIN account ON account.id = account_id WHERE class_id = ? ORDER BY exercise, login, item""",
            "line-comments.csv", """
                    SELECT login AS id, exercise, attempt, path, line, content FROM line_comment JOIN account ON account.id = account_id
                    WHERE class_id = ? AND content <> '' ORDER BY exercise, login, attempt, path, line, written_at""",
            "second-looks.csv", """
                    SELECT login AS id, exercise, reason, answer FROM second_look JOIN account ON account.id = account_id
                    WHERE class_id = ? ORDER BY exercise, login"""));
    private static final Set<String> IN_HALVES = Set.of("points", "out_of");

    @Override
    public void previewEdits(List<Exercise> course, MarkTable book) {
        rubrics.previewEdits(course, book);
    }

    @Override
    public Map<String, List<List<Object>>> read() {
        Map<String, List<List<Object>>> tables = new TreeMap<>();
        QUERIES.forEach((file, sql) -> {
            List<Map<String, Object>> rows = database.read(
                    handle -> handle.select(sql, classId).mapToMap().list());
            for (Map<String, Object> row : rows) {
                row.replaceAll((column, value) ->
                        IN_HALVES.contains(column) ? new HalfPoints(((Number) value).intValue()) : value);
                tables.computeIfAbsent(file, first -> new ArrayList<>(List.of(List.<Object>copyOf(row.keySet()))))
                        .add(List.copyOf(row.values()));
            }
        });
        return tables;
    }
}
