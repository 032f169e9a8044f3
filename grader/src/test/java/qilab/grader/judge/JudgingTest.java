package qilab.grader.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.Lab;
import qilab.grader.course.Exercise;
import qilab.grader.course.Limits;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

class JudgingTest {
    private static final String ANSWER = """
            class Answer {
                static int calls;
                static int count() { return ++calls; }
                static int twice(int n) { return n == 3 ? 7 : 2 * n; }
                static int[] nothing() { return null; }
                static void quit() { System.exit(4); }
            }""";

    private static final String PROXY =
            " interface Answer { int count(); int twice(int n); int[] nothing(); void quit(); }";

    private static Report judge(String checks) {
        return Lab.grade(Lab.exercise("class Checks {\n" + checks + "}" + PROXY), ANSWER);
    }

    @Test
    void scoresChecksInTheOrderOfTheirSource() {
        Report report = judge("""
                @Check(id = "z", points = 1) void startsAfresh(Answer a) { a.count(); assertEquals(2, a.count()); }
                @Check(id = "y", points = 2) void startsAfreshToo(Answer a) { assertEquals(1, a.count()); }
                @Check(id = "x", points = 4) void plain(Answer a) { assertEquals(6, a.twice(3)); }
                @Check(id = "w", points = 8, needs = "x") void dependent() {}
                @Check(id = "v", points = 16) void partly() { throw new Failure("No.", "不對。").earning(5); }
                @Check(id = "u", points = 32) void tripped(Answer a) { assertEquals(0, a.nothing().length); }
                @Check(id = "t", points = 64) void caught(Answer a) { try { a.quit(); } catch (Throwable t) { } }
                @Check(id = "s", points = 128) @ParameterizedTest @ValueSource(ints = {1, 3, 2})
                void cases(int n, Answer a) { assertEquals(2 * n, a.twice(n)); }
                """);

        assertThat(report.checks()).extracting(CheckResult::id).containsExactly("z", "y", "x", "w", "v", "u", "t", "s");
        assertThat(report.score()).isEqualTo(8);
        assertThat(report.maxScore()).isEqualTo(255);
        assertThat(Lab.check(report, "y").title().en()).isEqualTo("Starts afresh too");
        assertThat(Lab.check(report, "x").message().en()).contains("twice(3)", "expected 6, but got 7");
        assertThat(Lab.check(report, "x").line()).isEqualTo(4);
        assertThat(Lab.check(report, "w").status()).isEqualTo(CheckResult.Status.SKIPPED);
        assertThat(Lab.check(report, "u").message().en()).contains("nothing()");
        assertThat(Lab.check(report, "t").message().en()).contains("System.exit(4)");
        assertThat(Lab.check(report, "s").message().en()).contains("twice(3)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Check(id = "a", points = 1) void a() { missing(); }                           | does not compile
            @Check(id = "a", points = 1) void a() { Integer.parseInt("x"); }               | NumberFormatException
            @Check(id = "a", points = 1) void a(String unknown) { }                        | nothing supplies the parameter
            @Check(id = "a", points = 1) private void a() { }                              | neither private nor static
            @Check(id = "a", points = 1, needs = "b") void a() { }                         | no earlier check
            @Check(id = "a", points = 1) @org.junit.jupiter.api.Disabled void a() { }      | did not run
            @org.junit.jupiter.api.Test void a() { }                                       | with @Check
            """)
    void anAuthorsMistakeIsNeverAStudentsZero(String check, String words) {
        Report report = judge(check);

        assertThat(report.status()).isEqualTo(Report.Status.GRADER_ERROR);
        assertThat(report.score()).isNull();
        assertThat(report.problems().get(0).message().en()).contains("Checks.java, line 2", words);
    }

    @Test
    void codeThatDoesNotCompileSkipsEveryCheck() {
        Report report = Lab.grade(Lab.COURSE.exercise("banqi-shuffle"), "class Banqi { int }");

        assertThat(report.status()).isEqualTo(Report.Status.COMPILE_ERROR);
        assertThat(report.checks()).hasSize(7).allMatch(check -> check.status() == CheckResult.Status.SKIPPED);
        assertThat(report.score()).isZero();
        assertThat(report.maxScore()).isEqualTo(100);
    }

    @Test
    void theSubmissionsLimitEndsWhatEachChecksLimitWouldAllow() {
        Exercise exercise = Lab.exercise("""
                interface Answer { void spin(); }
                class Checks { @Check(id = "a", points = 1) void a(Answer a) { a.spin(); } }
                """, new Limits(Duration.ofSeconds(50), Duration.ofSeconds(1), 128, 1024));

        Report report = Lab.grade(exercise, "class Answer { static void spin() { while (true) { } } }");

        assertThat(Lab.notPassed(report).get("a")).contains("1 s of CPU time for all checks together");
    }
}
