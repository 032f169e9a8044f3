package qilab.grader.course;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.check.Hidden;
import qilab.grader.feedback.Text;

/**
 * One entry under {@code tests} in {@code exercise.yaml}. What it does not set is null.
 *
 * @param pattern for tests' ids, in which {@code *} stands for any text
 */
public record TestRule(
        String pattern, @Nullable Integer points, @Nullable Hidden hidden) {
    public boolean matches(String id) {
        return id.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q"));
    }

    static List<TestRule> in(YamlMapping tests) {
        return tests.names().stream()
                .map(pattern -> {
                    YamlMapping rule = tests.section(pattern).allowing("points", "hidden");
                    return new TestRule(
                            pattern,
                            rule.has("points") ? rule.number("points", 1, 0, 10_000) : null,
                            rule.has("hidden") ? hidden(rule) : null);
                })
                .toList();
    }

    static Hidden hidden(YamlMapping rule) {
        return Stream.of(Hidden.values())
                .filter(level -> level.name().equalsIgnoreCase(rule.string("hidden")))
                .findFirst()
                .orElseThrow(() -> rule.mistake("hidden", Text.tr("write nothing, details or result")));
    }
}
