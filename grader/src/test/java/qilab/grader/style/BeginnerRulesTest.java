package qilab.grader.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static qilab.grader.style.StyledCourse.RIGHT;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import qilab.grader.feedback.Evidence;

class BeginnerRulesTest {
    private StyledCourse course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new StyledCourse(folder, "{points: 10}");
    }

    /** The lines start on line 4. */
    private static String with(String... lines) {
        return RIGHT.replace("        for (", String.join("\n", lines).indent(8) + "        for (");
    }

    static Stream<Arguments> habits() {
        return Stream.of(
                arguments("names:4", with("int Count = 0;")),
                arguments("names:4", with("int my_count = 0;")),
                arguments("class-names:10", RIGHT + "class helper {}"),
                arguments("indentation:4", with("  total = 0;")),
                arguments("indentation:5", with("if (total > 0) {", "total = 0;", "}")),
                arguments("braces:4", with("if (total > 0)", "    total = 0;")),
                arguments("braces:5", with("if (total > 0) total = 1;", "else", "    total = 0;")),
                arguments("braces:4", with("for (int i = 0; i < 1; i++)", "    total = 0;")),
                arguments("braces:4", with("do", "    total = 0;", "while (total > 0);")),
                arguments("one-statement:5", with("switch (total) {", "case 1: total = 1; total = 0; break;", "}")),
                arguments("one-statement:4", with("total = 1; total = 0;")),
                arguments("stray-semicolon:4", with("if (total > 0);")),
                arguments("stray-semicolon:4", with("total = 0;;")),
                arguments("booleans:4", with("boolean none = (total == 0) == true;")),
                arguments("string-equality:4", with("boolean same = \"a\" == \"\" + total;")),
                arguments("empty-catch:6", with("try {", "    total = 0;", "} catch (RuntimeException e) {", "}")),
                arguments("unused-import:1", "import java.util.List;\n" + RIGHT),
                arguments("long-line:4", with("total = 0" + " + 0".repeat(30) + "; // https://example.org")),
                arguments("long-method:2", with("total = 0;\n".repeat(40))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("habits")
    void eachHabitIsFoundOnItsLine(String expected, String code) {
        assertThat(course.blamed(code)).containsExactly(expected);
    }

    static Stream<String> fairStyles() {
        return Stream.of(
                RIGHT.replace("    ", "\t"),
                RIGHT.replace("    ", "  "),
                RIGHT.replace("\n", "\r\n"),
                RIGHT.replace("        int", "\t\tint").replace("        for", "\t\tfor"),
                RIGHT.replaceAll("(?m)^( *)(.*) \\{$", "$1$2\n$1{"),
                RIGHT.replace("total", "總和").replace("int[] numbers) {", "int[] numbers) { // " + "把陣列加起來".repeat(10)),
                RIGHT.replace("total", "\\u7e3d") + "class 計算機 {}",
                with("int N = numbers.length;", "final int MOST_DAYS = 3;", "if (N > MOST_DAYS) return 0;"),
                with("if (total > 0) total = 0;", "else if (total < 0) total = 2;", "else total = 1;"),
                with(
                        "while (total > 0",
                        "        && total < 3) total++;",
                        "for (int i = 0;",
                        "        i < 1; i++) total++;"),
                RIGHT + "class Box {\n    Box() {\n        <String>super();\n    }\n}",
                with("switch (total) {", "case ';': System.out.print(\"\\\";\"); break;", "}"),
                with("switch (total) {", "case 1: total = 2; break;", "default:", "    total = 0;", "}"),
                with(
                        "if (total > 0",
                        "        && total < 9) {",
                        "    total = 0;",
                        "} else if (total < 0) {",
                        "    total = 1;",
                        "}"),
                with(
                        "Runnable idle = java.util.Objects.requireNonNull(",
                        "        () -> {",
                        "    numbers.clone();",
                        "});"),
                with("rows:", "for (int[] row : new int[0][]) {", "    continue rows;", "}", "/* why */ total = 0;"),
                with("String page = \"\"\"", "one", "\"\"\";", "char quote = '\\u0000';"),
                "import module java.base;\n" + with("for (int _ : numbers) {", "    total = 0;", "}"),
                RIGHT
                        + "class Big extends Sum {\n    Big(int size) {\n        assert size > 0;\n        super();\n    }\n}\n",
                with(
                        "total = switch ((Object) numbers) {",
                        "    case int[] all when all.length > 9 -> 1;",
                        "    case Pair(int a, _) -> a;",
                        "    default -> {",
                        "        yield 0;",
                        "    }",
                        "};"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("fairStyles")
    void fairStylesAndNewSyntaxAreNotBlamed(String code) {
        assertThat(course.blamed(code)).isEmpty();
    }

    @Test
    void aCompactSourceFileIsCheckedWithItsOwnLineNumbers() {
        String method = "int Count = 0;\nvoid main() {\n    IO.println(List.of(Count));\n     Count++;\n}";
        assertThat(course.blamed("import java.util.List;\n" + method)).containsExactly("names:2", "indentation:5");
        assertThat(course.blamed(method)).containsExactly("names:1", "indentation:4");
    }

    @Test
    void noCommentOrAnnotationSwitchesTheRulesOff() {
        assertThat(course.blamed(with("// CHECKSTYLE:OFF", "@SuppressWarnings(\"all\") int Count = 0; // NOPMD")))
                .containsExactly("names:5");
        assertThat(course.blamed(with("/* \\u002a/ int Count = 0; /* */"))).containsExactly("names:4");
        assertThat(course.blamed(with("// \\u000a /*", "not Java */", "int Count = 0;")))
                .containsExactly("names:6");
    }

    /** Each compiles, and Checkstyle by itself cannot parse it. */
    static Stream<String> gapsInTheGrammar() {
        String untidy = with("int Count = 0;");
        String compact = "\n\n\nint Count = 0;\nvoid main() {\n}\n";
        return Stream.of(
                untidy.replace("int total", "int to\u0001tal"),
                untidy.replace("int total", "int to\\u0000tal"),
                untidy + "\u001a anything }",
                untidy + "\\u001a",
                with("int Count = 0, non = 1, sealedCount = non-sealedCount;"),
                untidy + "record Row(int @a.Wide ... cells) {}",
                untidy + "class Box {\n    <T> Box() {\n        assert true;\n        <T>super();\n    }\n}",
                "import java.util.*; int size;" + compact,
                "import java.util.*; /* a\n */" + compact.substring(1),
                compact.replace("main", "ma\u0001in"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("gapsInTheGrammar")
    void oddSyntaxDoesNotHideAHabit(String code) {
        assertThat(course.blamed(code)).containsExactly("names:4");
    }

    @Test
    void aHabitCostsOnceAndOnlyItsFirstLinesAreKept() {
        StringBuilder fields = new StringBuilder("class Many {\n    void Do_It(int The_Size) {}\n");
        for (int i = 0; i < 30; i++) {
            fields.append("    int Field").append(i).append(";\n");
        }
        Evidence.Habit habit = course.inspect(RIGHT + fields + "}").habits().get(0);
        assertThat(course.inspect(RIGHT + fields + "}").habits()).containsExactly(habit);
        assertThat(habit.cost()).isEqualTo(2);
        assertThat(habit.count()).isEqualTo(31);
        assertThat(habit.breaches()).hasSize(20);
    }

    @Test
    void habitsNeverCostMoreThanThePoints() {
        course.style("{points: 5, cost: 3}");
        assertThat(course.inspect(with("int Count = 0;;", "  total = 0;")).habits())
                .extracting(Evidence.Habit::cost)
                .containsExactly(3, 2, 0);
    }
}
