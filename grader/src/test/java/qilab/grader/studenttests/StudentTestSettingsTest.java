package qilab.grader.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.grader.studenttests.HalvingCourse.FAULTS;
import static qilab.grader.studenttests.HalvingCourse.tests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.Lab;
import qilab.grader.authoring.handout.Handout;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.course.Course;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Intake;
import qilab.grader.intake.IntakeLimit;
import qilab.grader.intake.Submission;

class StudentTestSettingsTest {
    private static final String SETTINGS = "exercises/half/exercise.yaml";
    private static final String WRONG = "solutions/half/wrong.yaml";
    private static final String PLAIN = "title: Half\nclass: Half\n";

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30                        | "student-tests": write its settings
            {}                        | "points": it is missing
            {points: 0}               | "points": write a whole number from 1
            {point: 3}                | "point": unknown name; did you mean points?
            {points: 3, hidden: yes}  | "hidden": write nothing, details or result
            """)
    void aBadSettingIsReportedWithItsLine(String value, String complaint) throws IOException {
        HalvingCourse course = HalvingCourse.in(root, FAULTS).with(SETTINGS, PLAIN + "student-tests: " + value);

        assertThatThrownBy(course::exercise)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(SETTINGS + ", line 3: " + complaint);
    }

    @Test
    void wrongAnswersMustExistAndFitTheReference() throws IOException {
        HalvingCourse course = HalvingCourse.in(root, "");
        assertThatThrownBy(course::exercise).hasMessageContainingAll(SETTINGS + ", line 3", "no wrong answer to catch");

        course.with(WRONG, FAULTS.replace("replace: n < 0", "replace: gone"));
        assertThatThrownBy(course::exercise).hasMessageContainingAll(WRONG + ", line 8", "no longer has this code");
    }

    @Test
    void theFingerprintCoversTheFaultsOnlyWhereTheyEarnPoints() throws IOException {
        HalvingCourse course = HalvingCourse.in(root, FAULTS);
        String edited = FAULTS.replace("n <= 0", "n <= 1");
        String first = course.exercise().fingerprint();

        assertThat(course.with(WRONG, FAULTS.replace("Try", "Use")).exercise().fingerprint())
                .isEqualTo(first);
        assertThat(List.of(
                        first,
                        course.with(WRONG, edited).exercise().fingerprint(),
                        course.with(WRONG, edited + "  student-tests: false")
                                .exercise()
                                .fingerprint(),
                        course.with(SETTINGS, PLAIN + "student-tests: {points: 9}")
                                .exercise()
                                .fingerprint()))
                .doesNotHaveDuplicates();
        assertThat(course.with(SETTINGS, PLAIN).exercise().fingerprint())
                .isEqualTo(course.with(WRONG, "").exercise().fingerprint());
    }

    @Test
    void verifyWantsModelTestsThatCatchEveryFaultAndStarterTestsThatCatchNone() throws IOException {
        HalvingCourse.in(root, FAULTS)
                .with(
                        "exercises/half/skeleton/HalfTest.java",
                        tests("@Test void zero() { assertEquals(0, Half.of(0)); } @Test void yours() {}")
                                .text())
                .with("solutions/half/model-tests/HalfTest.java", tests("""
                        @Test void zero() { assertEquals(0, Half.of(0)); }
                        @Test void odd() { assertEquals(4, Half.of(7)); }
                        @Test void peeks() { Half.class.getMethods(); }
                        """).text());

        List<Text> complaints =
                new Verifier(Lab.GRADER, 2).verify(Course.at(root), "half").complaints();

        assertThat(complaints)
                .extracting(Text::en)
                .filteredOn(complaint -> complaint.matches(".*(model-tests|wrong.yaml|skeleton).*"))
                .satisfiesExactly(
                        one -> assertThat(one)
                                .startsWith("solutions/half/model-tests/HalfTest.java, line 4: You cannot"),
                        one -> assertThat(one).contains("HalfTest.odd does not pass on the reference"),
                        one -> assertThat(one).startsWith(WRONG + " (rounds-up): no test in"),
                        one -> assertThat(one).startsWith(WRONG + " (crashes): the tests in the skeleton"),
                        one -> assertThat(one).startsWith(WRONG + " (crashes): \"hint\" is not translated"));
    }

    @Test
    void aHandoutHasAFolderForTests(@TempDir Path handout) throws IOException {
        HalvingCourse.in(root, FAULTS)
                .with("exercises/half/skeleton/HalfTest.java", tests("").text())
                .with("solutions/half/model-tests/ModelTest.java", "class ModelTest {}");

        Handout.write(Course.at(root), "half", handout, Lab.CACHE);

        assertThat(handout.resolve("src").toFile().list()).containsExactly("Half.java");
        assertThat(handout.resolve("test").toFile().list()).containsExactly("HalfTest.java");
        assertThat(handout.resolve("pom.xml")).content().contains("<testSourceDirectory>test<", "assertj-core");
        assertThat(handout.resolve("run.sh")).content().contains("compile src test\n");
    }

    @Test
    void aWorkspacePastTheLimitsKeepsTheTestsAndTheirHelpers(@TempDir Path workspace) throws IOException {
        HalvingCourse files = new HalvingCourse(workspace)
                .with("Half.java", HalvingCourse.ANSWER)
                .with("Cases.java", "class Cases {}")
                .with(
                        "HalfTest.java",
                        tests("@Test void one() { new Cases(); Half.of(1); }").text());
        for (int week = 0; week < IntakeLimit.SOURCES.most(); week++) {
            files.with("Week" + week + "Test.java", "class Week" + week + "Test { @Test void old() {} }");
        }

        Submission submission = new Intake(HalvingCourse.in(root, FAULTS).exercise(), null).fromPath(workspace);

        assertThat(submission.sources())
                .extracting(Source::name)
                .containsExactlyInAnyOrder("Half.java", "Cases.java", "HalfTest.java");
    }

    @Test
    void aFileWithTheAnswerAndTestsIsSplitAndKeepsItsLines() throws IOException {
        StudentTestFiles files =
                new StudentTestFiles(HalvingCourse.in(root, FAULTS).exercise());
        Source both = new Source("Half.java", """
                import java.util.*;
                import static org.junit.jupiter.api.Assertions.*;
                @Tags({@Tag("}")}) class HalfTest { @Test void one() {} }
                public class Half {
                    int[] kept = {1};
                    @BeforeEach void prepare() {}
                    static class Inner { @Test void two() {} }
                }
                class Part {}
                class Unfinished { @Test void three() {""");

        assertThat(files.withoutTests(List.of(both)))
                .extracting(Source::text)
                .containsExactly(
                        "import java.util.*;\n\n\npublic class Half {\n    int[] kept = {1};\n\n\n}\nclass Part {}\n");
        assertThat(files.testsIn(both)).singleElement().satisfies(tests -> {
            assertThat(tests.text()).contains("import static").doesNotContain("kept", "two");
            assertThat(tests.quote(3)).contains("class HalfTest");
            assertThat(tests.quote(10)).contains("class Unfinished");
        });
    }

    @Test
    void aFileWithTheAnswerIsNeverATestAndNoFileIsWhereNoneAreAsked() throws IOException {
        HalvingCourse course = HalvingCourse.in(root, FAULTS);
        Source answer = new Source("src/test/Half.java", "class Half {}");
        Source mentions = new Source("Notes.java", "class Notes { String s = \"@Test \"; /* @Test */ }");
        List<Source> files = List.of(answer, mentions, tests(""));

        assertThat(new StudentTestFiles(course.exercise()).withoutTests(files)).containsExactly(answer, mentions);
        assertThat(new StudentTestFiles(course.with(SETTINGS, PLAIN).exercise()).withoutTests(files))
                .isEqualTo(files);
    }
}
