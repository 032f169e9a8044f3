package qilab.grader.authoring.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import qilab.grader.check.Hidden;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;

/** Holds the points that a statement's table promises against those that the checks give. */
final class PointsTable {
    private static final Pattern POINTS_HEADING = Pattern.compile("(?i)points|marks|配分|分數");
    private static final Pattern TASK_HEADING = Pattern.compile("(?i)tasks?|checks?|任務|檢查(項目)?");
    private static final Pattern TOTAL = Pattern.compile("(?i)total|sum|總分|合計|總計");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private final String file;
    private final List<CheckResult> checks;
    private final Rubric rubric;
    private final List<Text> complaints = new ArrayList<>();

    /** @param cells without their Markdown */
    private record Row(int line, List<String> cells, String promise) {
        int points() {
            return NUMBER.matcher(promise)
                    .results()
                    .mapToInt(number -> Integer.parseInt(number.group()))
                    .sum();
        }
    }

    private PointsTable(String file, List<CheckResult> checks, Rubric rubric) {
        this.rubric = rubric;
        this.file = file;
        this.checks = checks;
    }

    static List<Text> disagreements(Exercise exercise, List<CheckResult> checks) {
        Text statement = exercise.statement();
        String readme = "exercises/" + exercise.id() + "/README";
        List<Text> all =
                new ArrayList<>(new PointsTable(readme + ".md", checks, exercise.rubric()).compare(statement.en()));
        if (!statement.zhTw().equals(statement.en())) {
            all.addAll(new PointsTable(readme + ".zh-TW.md", checks, exercise.rubric()).compare(statement.zhTw()));
        }
        return all;
    }

    private List<Text> compare(String markdown) {
        List<Row> rows = rows(markdown.lines().toList());
        List<CheckResult> unlisted = new ArrayList<>(checks);
        List<Row> others = new ArrayList<>();
        boolean listsRubric =
                !rubric.isEmpty() && rows.stream().anyMatch(row -> row.cells().contains("rubric"));
        for (Row row : rows) {
            List<CheckResult> named = named(row);
            if (!named.isEmpty()) {
                unlisted.removeAll(named);
                expect(row.line(), row.points(), named);
            } else if (listsRubric && row.cells().contains("rubric")) {
                expectWithRubric(row, List.of());
            } else if (listsRubric && row.cells().stream().anyMatch(TOTAL.asMatchPredicate())) {
                expectWithRubric(row, checks);
            } else if (row.cells().stream().anyMatch(TOTAL.asMatchPredicate())) {
                expect(row.line(), row.points(), checks);
            } else {
                others.add(row);
            }
        }
        if (!others.isEmpty()) {
            expect(others.get(0).line(), others.stream().mapToInt(Row::points).sum(), unlisted);
        } else if (!rows.isEmpty()) {
            unlisted.stream()
                    .filter(check -> check.hidden() != Hidden.RESULT)
                    .filter(check -> !check.onlyAdvises())
                    .forEach(check -> complaints.add(Text.tr(
                            "{0}: the table of points leaves out \"{1}\", which gives {2}. Add a row.",
                            file, check.id(), check.maxScore())));
        }
        return complaints;
    }

    private void expectWithRubric(Row row, List<CheckResult> named) {
        HalfPoints given = rubric.points()
                .plus(HalfPoints.whole(
                        named.stream().mapToInt(CheckResult::maxScore).sum()));
        if (!HalfPoints.parse(row.promise()).equals(Optional.of(given))) {
            complaints.add(Text.tr(
                    "{0}, line {1}: the table promises {2} points, but with the rubric they are {3}. Correct one or the other.",
                    file, row.line(), row.promise(), given));
        }
    }

    private void expect(int line, int promised, List<CheckResult> named) {
        int given = named.stream().mapToInt(CheckResult::maxScore).sum();
        if (named.isEmpty() && promised > 0) {
            complaints.add(Text.tr(
                    "{0}, line {1}: the table promises {2} points that no check gives. Remove the row, or add the check.",
                    file, line, promised));
        } else if (promised != given) {
            Text ids = Text.list(
                    named.stream().map(check -> Text.plain(check.id())).toList());
            complaints.add(Text.tr(
                    "{0}, line {1}: the table promises {2} points, but the checks give {3} ({4}). Correct one or the other.",
                    file, line, promised, given, ids));
        }
    }

    /** By a cell that holds a title, or nothing but ids. A description may mention other checks. */
    private List<CheckResult> named(Row row) {
        for (String cell :
                row.cells().stream().filter(NUMBER.asMatchPredicate().negate()).toList()) {
            Set<String> words = Set.copyOf(List.of(cell.split("\\s*[,、]\\s*", -1)));
            List<CheckResult> byId =
                    checks.stream().filter(check -> words.contains(check.id())).toList();
            List<CheckResult> byTitle = checks.stream()
                    .filter(check -> cell.equals(check.title().en())
                            || cell.equals(check.title().zhTw()))
                    .toList();
            if (byId.size() == words.size() || !byTitle.isEmpty()) {
                return byTitle.isEmpty() ? byId : byTitle;
            }
        }
        return List.of();
    }

    /** A table of something else may have a column of points too, but none for tasks or checks. */
    private static List<Row> rows(List<String> lines) {
        List<Row> rows = new ArrayList<>();
        int column = -1;
        for (int i = 0; i < lines.size(); i++) {
            List<String> cells = cells(lines.get(i));
            if (!lines.get(i).contains("|")) {
                column = -1;
            } else if (column < 0 && cells.stream().anyMatch(TASK_HEADING.asMatchPredicate())) {
                column = cells.stream()
                        .filter(POINTS_HEADING.asMatchPredicate())
                        .findFirst()
                        .map(cells::indexOf)
                        .orElse(-1);
            } else if (column >= 0
                    && column < cells.size()
                    && !cells.get(column).matches(":?-+:?")) {
                rows.add(new Row(i + 1, cells, cells.get(column)));
            }
        }
        return rows;
    }

    private static List<String> cells(String line) {
        return Stream.of(line.strip().replaceFirst("^\\|", "").split("(?<!\\\\)\\|", -1))
                .map(cell -> cell.replaceAll("[`*]", "").strip())
                .toList();
    }
}
