package qilab.grader.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.studenttests.HalvingCourse.ANSWER;
import static qilab.grader.studenttests.HalvingCourse.FAULTS;
import static qilab.grader.studenttests.HalvingCourse.IMPORTS;
import static qilab.grader.studenttests.HalvingCourse.REFERENCE;
import static qilab.grader.studenttests.HalvingCourse.listed;
import static qilab.grader.studenttests.HalvingCourse.tests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.Lab;
import qilab.grader.Tracer;
import qilab.grader.compile.explain.OddCharacters;
import qilab.grader.feedback.Source;
import qilab.grader.intake.Intake;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.report.TextReport;

/** Each grading starts several JVMs, so each test hands in many cases at once. */
class StudentTestCheckTest {
    private static final Source RIGHT = new Source("Half.java", ANSWER);

    @TempDir
    Path root;

    @Test
    void pointsAreSharedOutByTheFaultsCaught() throws IOException {
        HalvingCourse course = HalvingCourse.in(root, FAULTS + """
                accepts-negative:
                  fails: [half]
                  hint: Something has to be refused.
                  edits: [{replace: n < 0, with: "false"}]
                only-in-structure:
                  fails: [half]
                  student-tests: false
                  edits: [{replace: private static int, with: static int}]
                misspelt:
                  fails: [half]
                  edits: [{replace: int of(, with: int off(}]
                """);
        String withAHelper = "package hw; " + IMPORTS
                + ANSWER.replace("n / 2;\n    }", "n == 8 ? 5 : n / 2;\n    } static int mine() { return 1; }")
                + "class 同檔測試 { @Test void three() { assertAll(() -> assertEquals(1, Half.of(3))); } }";

        Report report = course.grade(
                new Source("hw/Half.java", withAHelper),
                new Source("hw/Cases.java", "package hw; class Cases { static int odd() { return 7; } }"),
                new Source(
                        "hw/Broken.java",
                        "package hw; class Broken { @org.junit.jupiter.api.Test void open() { Half.of(1);"),
                new Source("week1/OldTest.java", IMPORTS + "class OldTest { @Test void old() { new Old(); } }"),
                new Source(
                        "hw/HalfTest.java",
                        "package hw; import static hw.Half.of; " + tests("""
                        @Test void odd() { assertThat(of(Cases.odd())).isEqualTo(3); }
                        @Test void zero() { assertEquals(0, of(0)); }
                        @Test void eight() { assertEquals(4, of(8)); }
                        @Test void mistaken() { assertEquals(4, of(7)); }
                        @Test void helper() { assertEquals(1, Half.mine()); }
                        @Test void typo() { assertEquals(1, of(2)) }
                        @Test void reads() throws Exception { new java.io.FileReader("answers.txt"); }
                        @Test @Disabled void later() { fail(); }
                        @Test private void hidden() {}
                        static class Careless { @BeforeAll void prepare() {} @Test void waits() {} }
                        """).text()));

        CheckResult check = Lab.check(report, "student-tests");
        assertThat(report.checks()).extracting(CheckResult::score).containsExactly(5, 6);
        assertThat(report.maxScore()).isEqualTo(15);
        assertThat(Tracer.replayable(report)).isEmpty();
        assertThat(check.message().en()).contains("caught 2 of 3 faults, and missed 1");
        assertThat(check.hint().en()).isEqualTo("Something has to be refused.");
        assertThat(listed(check, "that caught a fault")).containsExactly("HalfTest.odd", "HalfTest.zero", "同檔測試.three");
        assertThat(listed(check, "caught no fault")).containsExactly("HalfTest.eight");
        assertThat(listed(check, "fail on the reference"))
                .containsExactly("HalfTest.Careless.waits", "HalfTest.mistaken");
        assertThat(listed(check, "cannot run its class: @BeforeAll method")).containsExactly("HalfTest.Careless.waits");
        assertThat(listed(check, "JUnit does not run")).containsExactly("HalfTest.hidden");
        assertThat(listed(check, "disabled")).containsExactly("HalfTest.later");
        assertThat(listed(check, "does not ask for")).singleElement().asString().startsWith("hw/HalfTest.java:6 ");
        assertThat(listed(check, "';' expected")).singleElement().asString().startsWith("hw/HalfTest.java:7 ");
        assertThat(listed(check, "end of file")).singleElement().asString().startsWith("hw/Broken.java:1 ");
        assertThat(listed(check, "FileReader")).singleElement().asString().startsWith("hw/HalfTest.java:8 ");
        assertThat(listed(check, "HalfTest.eight fails on your own code. Expected 4, but got 5."))
                .isNotEmpty();
        assertThat(listed(check, "never ran"))
                .containsExactly("hw/Half.java:4  throw new IllegalArgumentException(\"negative\");");
        assertThat(TextReport.render(report, Locale.ENGLISH)).doesNotContain("OldTest");
    }

    @Test
    void testsThatCheckNoBehaviourEarnNothingAndLearnNothing() throws IOException {
        String twin = "\n\n"
                + REFERENCE
                        .replace("shift", "moved")
                        .replace("throw new", "refuse(); throw new")
                        .replace(
                                "static int moved",
                                "private static void refuse() { throw new IllegalArgumentException(\"negative\"); } static int moved");
        HalvingCourse course = HalvingCourse.in(root, FAULTS)
                .with(
                        "solutions/half/wrong/trips/Half.java",
                        REFERENCE.replace("return shift", "assert n != 0; return shift"))
                .with("solutions/half/wrong/trips/expected.yaml", "fails: [half]")
                .with("solutions/half/wrong/twin/Half.java", twin)
                .with("solutions/half/wrong/twin/expected.yaml", "fails: [half]");
        String coins = IntStream.range(0, 24)
                .mapToObj("@Test void coin%d() { assertTrue(new Object().hashCode() %% 2 == 0); }\n"::formatted)
                .collect(Collectors.joining());

        Report report = course.grade(RIGHT, tests("""
                static boolean marked;
                static Throwable refusal() { return assertThrows(RuntimeException.class, () -> Half.of(-1)); }
                @Test void a1Marks() { marked = true; fail(); }
                @Test void a2NeedsTheMark() { assertTrue(marked); }
                @Test void onlyCalls() { Half.of(0); }
                @Test void alwaysTrue() { int half = Half.of(0); assertTrue(true, "got " + half); }
                @Test void line() { assertTrue(Arrays.stream(refusal().getStackTrace()).noneMatch(at -> at.getLineNumber() == 8 && at.getClassName().equals("Half"))); }
                @Test void frame() { assertFalse(Arrays.toString(refusal().getStackTrace()).contains("refuse(")); }
                @Test void declared() { assertEquals(1, Half.shift(2)); }
                @Test void hidden() { assertEquals(0, Half.secretCount); }
                @Test void dice() { assertTrue(Math.random() < 0.7 && new Random().nextInt(10) < 9); }
                @Test void clock() { assertEquals(0, System.nanoTime() % 2); }
                @Test void otherClock() { assertEquals(1, System.nanoTime() % 2); }
                @Test void remembers() { assertNull(System.setProperty("seen", "yes")); }
                @Test void tells() { System.out.println(Half.MOTTO); fail(Half.MOTTO); }
                @Test @DisplayName(Half.MOTTO) void named() { assertEquals(2, Half.of(4)); }
                @ParameterizedTest @MethodSource(Half.MOTTO + "#x") void cases(int n) {}
                """ + coins));

        CheckResult check = Lab.check(report, "student-tests");
        assertThat(report.checks()).extracting(CheckResult::score).containsExactly(5, 0);
        assertThat(check.message().en()).contains("missed 4");
        assertThat(check.hint().zhTw()).isEqualTo("試試奇數。Try nothing.");
        assertThat(listed(check, "assert nothing")).containsExactly("HalfTest.alwaysTrue", "HalfTest.onlyCalls");
        assertThat(listed(check, "on other tests")).contains("HalfTest.a2NeedsTheMark");
        assertThat(listed(check, "caught no fault")).contains("HalfTest.line", "HalfTest.frame", "HalfTest.remembers");
        assertThat(listed(check, "Tests that were set aside")).contains("HalfTest.declared");
        assertThat(listed(check, "takes its cases")).hasSize(1);
        assertThat(TextReport.render(report, Locale.ENGLISH)).doesNotContain("swordfish", "private access");
    }

    @Test
    void aMavenProjectCatchesAnEndlessLoopBesideOrdinaryTests(@TempDir Path project) throws IOException {
        String hiddenTest =
                "package maths; " + IMPORTS + "class HalfTest { @Test void odd() { assertEquals(3, Half.of(7)); } }";
        HalvingCourse course = new HalvingCourse(root)
                .with("exercises/half/exercise.yaml", "title: Half\nstudent-tests: {points: 10, hidden: details}\n")
                .with("exercises/half/README.md", "# Half\n")
                .with("exercises/half/skeleton/maths/Half.java", "package maths; public class Half {}")
                .with(
                        "exercises/half/skeleton/maths/StartTest.java",
                        "package maths; " + IMPORTS + "class StartTest {}")
                .with("solutions/half/reference/maths/Half.java", "package maths; " + ANSWER)
                .with("solutions/half/tests/maths/HalfTest.java", hiddenTest)
                .with("solutions/half/wrong.yaml", """
                        loops:
                          fails: [HalfTest.odd]
                          edits: [{replace: return n / 2;, with: "while (n == 7) {} return n / 2;"}]
                        """);
        new HalvingCourse(project)
                .with("src/main/java/maths/Half.java", "package maths; " + ANSWER)
                .with("src/test/java/maths/HalfTest.java", """
                        package maths;
                        public class HalfTest {
                            @org.junit.Test(timeout = 600000) public void odd() { org.junit.Assert.assertEquals(3, Half.of(7)); }
                        }
                        """);

        Report report = Lab.GRADER.grade(course.exercise(), new Intake(course.exercise(), null).fromPath(project));

        assertThat(report.checks()).extracting(CheckResult::id).containsExactly("HalfTest.odd", "student-tests");
        assertThat(report.score()).isEqualTo(11);
        assertThat(report.fullMarks()).isTrue();
        assertThat(report.notes()).isEmpty();
        assertThat(Lab.check(report, "student-tests").evidence()).isNotEmpty();
        assertThat(Lab.check(report.forStudent(), "student-tests").evidence()).isEmpty();
    }

    @Test
    void aFullWidthCharacterInATestIsExplainedAsInAnAnswer() throws IOException {
        Report report =
                HalvingCourse.in(root, FAULTS).grade(RIGHT, tests("@Test void odd() { assertEquals(3, Half.of(7))； }"));

        assertThat(TextReport.render(report, Locale.ENGLISH).replaceAll("\\s+", " "))
                .contains(OddCharacters.adviceOn("illegal character: '\\uff1b'")
                        .orElseThrow()
                        .en())
                .doesNotContain("illegal character");
    }

    @Test
    void withoutTestsThatCanRunOnlyTheirPointsAreLost() throws IOException {
        HalvingCourse course = HalvingCourse.in(root, FAULTS);

        Report inside = course.grade(
                new Source("Half.java", IMPORTS + ANSWER.replace("Half {", "Half { @Test void inside() { fail(); }")));
        Report broken = course.grade(
                new Source("Half.java", "class Half { @Test void inside() {} void check() { fail(); } }"), tests(""));

        assertThat(inside.score()).isEqualTo(5);
        assertThat(Lab.check(inside, "student-tests").message().en()).contains("No test was found");
        assertThat(broken.status()).isEqualTo(Report.Status.COMPILE_ERROR);
        assertThat(broken.notes()).singleElement().asString().startsWith("Half.java holds both");
        assertThat(List.of(broken.score(), broken.maxScore())).containsExactly(0, 15);
    }
}
