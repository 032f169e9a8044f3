package qilab.grader.style;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;

/** A course with one exercise, {@code sum}, whose files a test may replace. */
final class StyledCourse {
    static final String SKELETON = """
            public class Sum {
                public static int of(int[] numbers) {
                    return -1;
                }
            }
            """;
    static final String RIGHT = """
            public class Sum {
                public static int of(int[] numbers) {
                    int total = 0;
                    for (int number : numbers) {
                        total += number;
                    }
                    return total;
                }
            }
            """;

    private final Path root;

    /** @param style what follows {@code style:}, on the third line of exercise.yaml */
    StyledCourse(Path root, String style) {
        this.root = root;
        style(style);
        open("README.md", "# Sum");
        open("README.zh-TW.md", "# 加總");
        open("skeleton/Sum.java", SKELETON);
        write("solutions/sum/reference/Sum.java", RIGHT);
        write("solutions/sum/checks/Checks.java", """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import qilab.grader.check.*;
                class Checks {
                    interface Sum { int of(int[] numbers); }
                    @Check(id = "adds", title = "It adds", titleZhTw = "會加總", points = 20)
                    void adds(Sum sum) { assertEquals(6, sum.of(new int[] {1, 2, 3})); }
                }
                """);
    }

    /** The exercise with its own rules, whose modules start on line 3. */
    static StyledCourse withRules(Path root, String modules) {
        return new StyledCourse(root, "{points: 10, rules: rules.xml}")
                .open(
                        "rules.xml",
                        "<module name='Checker'>\n<module name='TreeWalker'>\n" + modules + "\n</module></module>");
    }

    StyledCourse style(String style) {
        return open(
                "exercise.yaml",
                "title: {en: Sum, zh-TW: 加總}\nclass: Sum\n" + (style.isEmpty() ? "" : "style: " + style));
    }

    StyledCourse open(String path, String text) {
        return write("exercises/sum/" + path, text);
    }

    StyledCourse write(String path, String text) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Course course() {
        return Course.at(root);
    }

    Exercise exercise() {
        return course().exercise("sum");
    }

    StyleJob job(String code) {
        Exercise exercise = exercise();
        return new StyleJob(
                exercise.solution().style().orElseThrow(),
                SuppliedCode.of(exercise),
                List.of(new Source("Sum.java", code)),
                root.toString());
    }

    /** What a compiler's JVM would answer, found in this one. */
    StyleJob.Answer inspect(String code) {
        return job(code).run();
    }

    /** Each line that is blamed, as {@code rule:line}. */
    List<String> blamed(String code) {
        StyleJob.Answer answer = inspect(code);
        if (answer.mistake() != null || !answer.unread().isEmpty()) {
            throw new AssertionError(answer);
        }
        return answer.habits().stream()
                .flatMap(habit -> habit.breaches().stream().map(breach -> habit.rule() + ":" + breach.line()))
                .toList();
    }
}
