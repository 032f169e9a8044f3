package qilab.grader.style;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.StyleSettings;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/** Gathers findings into habits, each of which costs once. */
final class Habits {
    /** Of each habit, so many lines are kept for the report and the editor. */
    private static final int MOST_LINES = 20;

    /** Checks that see one habit from several sides, by the habit's name. */
    private static final Map<String, String> FAMILIES = Map.of(
            "Names",
            "(Local(Final)?Variable|(Lambda|Catch)?Parameter|Member|Method|StaticVariable|PatternVariable|RecordComponent)Name",
            "Whitespace",
            "Whitespace(Around|After)",
            "Indentation",
            "(Comments|Steady)?Indentation|FileTabCharacter",
            "BracePlacement",
            "(Left|Right)Curly",
            "MissingJavadoc",
            "MissingJavadoc(Method|Type)|JavadocVariable");

    /** Checks that find whatever a configuration tells them to, so that each use is another rule. */
    private static final String OPEN_ENDED = "Regexp.*|MatchXpath|DescendantToken";

    private Habits() {}

    /** Those that cost come first, and of them the most frequent. Together they never cost more than the points. */
    static List<Evidence.Habit> of(List<StyleFinding> findings, StyleSettings settings) {
        boolean beginners = settings.rules().equals(StyleSettings.BEGINNERS);
        Map<String, Map<String, StyleFinding>> byHabit = new LinkedHashMap<>();
        for (StyleFinding finding : findings) {
            byHabit.computeIfAbsent(key(finding, beginners), key -> new LinkedHashMap<>())
                    .merge(
                            finding.file().original().path() + ":" + finding.line(),
                            finding,
                            (one, other) -> one.costs() ? one : other);
        }
        List<List<StyleFinding>> groups = byHabit.values().stream()
                .map(lines -> List.copyOf(lines.values()))
                .sorted(Comparator.comparing((List<StyleFinding> lines) -> !costs(lines))
                        .thenComparing(lines -> -lines.size()))
                .toList();
        List<Evidence.Habit> habits = new ArrayList<>();
        int left = settings.points();
        for (List<StyleFinding> lines : groups) {
            int cost = costs(lines) ? Math.min(left, settings.cost()) : 0;
            left -= cost;
            String rule = rule(lines.get(0), beginners);
            habits.add(new Evidence.Habit(
                    rule,
                    beginners ? BeginnerLessons.of(rule) : Text.tr("The rule {0} is not kept.", rule),
                    cost,
                    lines.size(),
                    lines.stream()
                            .limit(MOST_LINES)
                            .map(finding -> breach(finding, beginners))
                            .toList()));
        }
        return habits;
    }

    private static boolean costs(List<StyleFinding> lines) {
        return lines.stream().anyMatch(StyleFinding::costs);
    }

    private static String key(StyleFinding finding, boolean beginners) {
        String rule = rule(finding, beginners);
        return rule.matches(OPEN_ENDED)
                ? rule + finding.violation().getKey() + finding.violation().getViolation()
                : rule;
    }

    private static String rule(StyleFinding finding, boolean beginners) {
        String check = finding.check();
        if (beginners || check.matches(OPEN_ENDED)) {
            return Objects.requireNonNullElse(finding.violation().getModuleId(), check);
        }
        return FAMILIES.entrySet().stream()
                .filter(family -> check.matches(family.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(check);
    }

    private static Evidence.Breach breach(StyleFinding finding, boolean beginners) {
        int line = finding.line();
        return new Evidence.Breach(
                finding.file().original().path(),
                line,
                finding.file().original().quote(line),
                detail(finding, beginners));
    }

    private static @Nullable Text detail(StyleFinding finding, boolean beginners) {
        if (!beginners) {
            return finding.message();
        }
        return finding.name().isEmpty() ? null : Text.tr("Rename {0}.", finding.name());
    }
}
