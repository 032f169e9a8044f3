package qilab.grader.batch.summary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.style.StyleCheck;

/**
 * Adds up the reports on one exercise, from any thread. The summary does not depend on their order, and a grader error
 * counts in none of its figures.
 */
public final class ClassTally {
    private static final int BINS = 10;

    private final List<StudentScore> standings = new ArrayList<>();
    private final Map<Kind, Group> mistakes = new HashMap<>();

    /** A class has few different outcomes, so students with the same one share a list. */
    private final Map<List<StudentScore.Check>, List<StudentScore.Check>> outcomes = new HashMap<>();

    public synchronized StudentScore add(String student, Report report) {
        List<StudentScore.Check> checks = report.marked().stream()
                .map(check -> new StudentScore.Check(
                        check.id(), check.title(), check.status(), check.score(), check.maxScore()))
                .toList();
        StudentScore standing = new StudentScore(
                student,
                report.status(),
                report.score(),
                report.maxScore(),
                outcomes.computeIfAbsent(checks, first -> first));
        if (report.status() == Report.Status.GRADER_ERROR) {
            return standing;
        }
        standings.add(standing);
        if (report.status() != Report.Status.GRADED) {
            Text first = report.problems().isEmpty()
                    ? null
                    : report.problems().get(0).message();
            note(new Kind(report.status().id(), StudentScore.title(report.status()), null), student, first);
        }
        for (CheckResult check : report.checks()) {
            if (check.status() == CheckResult.Status.FAILED) {
                note(new Kind(check.id(), check.title(), check.hint()), student, check.message());
            }
            if (StyleCheck.leftUnread(check)) {
                Text title = Text.tr("Kept points for style that could not be checked");
                note(new Kind(report.status().id(), title, null), student, check.message());
            }
        }
        return standing;
    }

    public synchronized ClassSummary summary() {
        int[] scores = standings.stream()
                .mapToInt(standing -> Objects.requireNonNull(standing.score()))
                .sorted()
                .toArray();
        List<ClassSummary.Mistake> commonest = mistakes.entrySet().stream()
                .map(entry -> entry.getValue().mistake(entry.getKey()))
                .sorted(Comparator.comparingInt((ClassSummary.Mistake mistake) ->
                                -mistake.students().size())
                        .thenComparing(ClassSummary.Mistake::check)
                        .thenComparing(mistake -> String.valueOf(mistake.hint())))
                .toList();
        int maxScore = standings.isEmpty() ? 0 : standings.get(0).maxScore();
        return new ClassSummary(scores, maxScore, histogram(scores, maxScore), rates(), commonest);
    }

    private void note(Kind kind, String student, @Nullable Text message) {
        Group group = mistakes.computeIfAbsent(kind, key -> new Group());
        group.students.add(student);
        if (group.students.first().equals(student)) {
            group.example = message;
        }
    }

    /** Tenths of the range, and full marks by themselves. */
    private static List<ClassSummary.Bin> histogram(int[] scores, int maxScore) {
        List<ClassSummary.Bin> bins = new ArrayList<>();
        int counted = 0;
        for (int bin = 0; bin <= BINS; bin++) {
            int from = -Math.floorDiv(-bin * maxScore, BINS);
            int to = bin == BINS ? maxScore : -Math.floorDiv(-(bin + 1) * maxScore, BINS) - 1;
            int before = counted;
            while (counted < scores.length && scores[counted] <= to) {
                counted++;
            }
            if (from <= to) {
                bins.add(new ClassSummary.Bin(from, to, counted - before));
            }
        }
        return bins;
    }

    private List<ClassSummary.Rate> rates() {
        Map<String, List<StudentScore.Check>> byCheck = new LinkedHashMap<>();
        for (StudentScore standing : standings) {
            standing.checks()
                    .forEach(check -> byCheck.computeIfAbsent(check.id(), id -> new ArrayList<>())
                            .add(check));
        }
        return byCheck.values().stream()
                .map(results -> new ClassSummary.Rate(
                        results.get(0).id(),
                        results.get(0).title(),
                        count(results, CheckResult.Status.PASSED),
                        count(results, CheckResult.Status.FAILED),
                        count(results, CheckResult.Status.SKIPPED)))
                .toList();
    }

    private static int count(List<StudentScore.Check> results, CheckResult.Status status) {
        return (int) results.stream().filter(check -> check.status() == status).count();
    }

    /** Equal hints on one check mean equal mistakes. */
    private record Kind(String check, Text title, @Nullable Text hint) {}

    private static final class Group {
        final SortedSet<String> students = new TreeSet<>();

        @Nullable
        Text example;

        ClassSummary.Mistake mistake(Kind kind) {
            return new ClassSummary.Mistake(kind.check, kind.title, kind.hint, example, List.copyOf(students));
        }
    }
}
