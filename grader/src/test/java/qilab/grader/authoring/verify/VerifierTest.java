package qilab.grader.authoring.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.authoring.DraftCourse.BODY;
import static qilab.grader.authoring.DraftCourse.CHECKS;
import static qilab.grader.authoring.DraftCourse.REFERENCE;
import static qilab.grader.authoring.DraftCourse.SETTINGS;
import static qilab.grader.authoring.DraftCourse.answer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.Lab;
import qilab.grader.authoring.DraftCourse;
import qilab.grader.feedback.Text;

class VerifierTest {
    private static final Verifier VERIFIER = new Verifier(Lab.GRADER, 2);
    private static final String README = "exercises/count/README.md";
    private static final String SKELETON = "exercises/count/skeleton/Count.java";
    private static final String EXPECTED = "solutions/count/wrong/constant/expected.yaml";

    private DraftCourse course;

    @BeforeEach
    void writeCourse(@TempDir Path folder) throws IOException {
        course = DraftCourse.in(folder);
    }

    @Test
    void aSoundExerciseGetsNoComplaint() throws IOException {
        writeExample("assertEquals(1, Count.above(new int[] {7}, 0)); System.out.println(\"FAIL  only output\");");
        expect();
    }

    @Test
    void aMistakeInTheFilesIsTheOnlyComplaint() throws IOException {
        course.edit(SETTINGS, "class:", "klass:");
        expect("exercises/count/exercise.yaml, line 2: \"klass\": unknown name");
    }

    @Test
    void aSkeletonMayNotEarnPoints() throws IOException {
        course.write(SKELETON, answer("return 0;\n"));
        expect("exercises/count/skeleton: it earns points from \"none\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            above      | countPositive | static int countPositive(int[], int)
            int limit  | double limit  | static int above(int[], double)
            static int | int           | int above(int[], int)
            static int | static long   | static long above(int[], int)
            """)
    void theSkeletonMayNotAskForAnotherMethodThanTheReferenceHas(String old, String edited, String heading)
            throws IOException {
        course.edit(SKELETON, old, edited);

        expect(SKELETON + ", line 2: students are to write \"" + heading + "\"");
    }

    @Test
    void theSkeletonMayHaveWhatNoCheckNeeds() throws IOException {
        course.edit(
                SKELETON,
                "class Count {",
                "class Count { Count() {} private void helper() {} public static void main(String[] a) {}");

        expect();
    }

    @Test
    void aFileThatNothingReadsIsPointedOut() throws IOException {
        course.write("exercises/count/example/CountTest.java", "class CountTest {}");
        course.write("exercises/count/README_zh.md", "數一數。");
        course.write("solutions/count/right/Count.java", answer("return 0;\n"));

        expect(
                "exercises/count/README_zh.md: nothing reads it.",
                "exercises/count/example/CountTest.java: nothing reads it.",
                "solutions/count/right/Count.java: nothing reads it.");
    }

    @Test
    void whatStudentsGetMustWorkWithTheirOwnTools() throws IOException {

        course.write("exercises/count/given/Tools.java", "public class Tool {}");

        expect("exercises/count/given/Tools.java: students cannot compile the public class Tool");
    }

    @Test
    void aBrokenCheckIsReportedOnceAndNotForEveryAnswer() throws IOException {
        course.edit(CHECKS, "assertEquals(0,", "assertEquals(Integer.parseInt(\"none\"),");

        expect("solutions/count/reference: it was not graded (grader-error). " + CHECKS + ", line ");
    }

    @Test
    void rightAnswersMustCompileAndPass() throws IOException {
        course.write(REFERENCE, answer("return 2;\n"));
        course.write("solutions/count/right/typo/Count.java", answer("return 0\n"));
        expect(
                "solutions/count/reference: it does not pass \"none\".",
                "solutions/count/right/typo: it was not graded (compile-error). Count.java, line 3:");
    }

    @Test
    void aWrongAnswerMustFailExactlyWhatItNames() throws IOException {
        course.write("solutions/count/wrong/constant/Count.java", answer("return 2;\n"));
        course.write(EXPECTED, "fails: [some, nome]\n");
        expect(
                "solutions/count/wrong/constant: it passes \"some\".",
                "solutions/count/wrong/constant: it does not pass \"none\".",
                "solutions/count/wrong/constant: \"fails\" names \"nome\", which is no check.",
                "solutions/count: no wrong answer fails \"some\"");
    }

    @Test
    void anEditThatNoLongerAppliesIsNamedAndTheOthersAreStillTried() throws IOException {
        course.write("solutions/count/wrong.yaml", """
                gone:
                  fails: [some]
                  edits:
                    - {replace: "goto end;", with: ""}
                vague:
                  fails: [some]
                  edits:
                    - {replace: "t", with: ""}
                harmless:
                  fails: [some]
                  edits:
                    - replace: |
                        public   class
                        Count
                      with: final class Count /* costs $1 \\ */
                """);
        expect(
                "solutions/count/wrong.yaml, line 4: \"replace\": the reference no longer has this code",
                "solutions/count/wrong.yaml, line 8: \"replace\": the reference has this code",
                "solutions/count/wrong.yaml (harmless): it passes \"some\".");
    }

    @Test
    void aWrongAnswerMustNameACheck() throws IOException {
        course.write("solutions/count/wrong/right/Count.java", answer(BODY));
        course.write("solutions/count/wrong/right/expected.yaml", "fails: []\n");
        expect("solutions/count/wrong/right: \"fails\" names no check.");
    }

    @Test
    void otherExercisesThatItNamesMustExist() throws IOException {
        course.edit(SETTINGS, "class:", "requires: [cuont, count]\nreveals: {sum: It is given.}\nclass:");
        expect(
                SETTINGS + ": \"requires\" names \"cuont\", which is no other exercise",
                SETTINGS + ": \"requires\" names \"count\", which is no other exercise",
                SETTINGS + ": \"reveals\" names \"sum\", which is no exercise");
    }

    @Test
    void oneTranslatedPartAsksForAllTheOthers() throws IOException {
        course.delete("exercises/count/README.zh-TW.md");
        course.edit(SETTINGS, "{en: Count, zh-TW: 計數}", "{en: Count}\nunit: Loops\nteaches: {en: BFS, zh-TW: BFS}");
        course.edit(CHECKS, ", titleZhTw = \"沒有值\"", "");
        expect(
                "exercises/count/README.zh-TW.md: it is missing",
                SETTINGS + ": \"title\" is not translated.",
                SETTINGS + ": \"unit\" is not translated.",
                "solutions/count/checks: the title of \"none\" is not translated.");

        course.edit(SETTINGS, ", zh-TW: BFS", "");
        course.edit(CHECKS, ", titleZhTw = \"有些值\"", "");
        expect();
    }

    @Test
    void eachStatementMustPromiseThePointsThatTheChecksGive() throws IOException {
        course.edit(README, "`some` | 6", "`some` | 16");
        course.edit(README, "`none` | 4 |", "`none` | 4 |\n| `speed` | 5 |\n| **Total** | **25** |");
        course.edit("exercises/count/README.zh-TW.md", "| `none` | 4 |\n", "");
        expect(
                README + ", line 5: the table promises 16 points, but the checks give 6 (some).",
                README + ", line 8: the table promises 25 points, but the checks give 10 (some, none).",
                README + ", line 7: the table promises 5 points that no check gives.",
                "exercises/count/README.zh-TW.md: the table of points leaves out \"none\", which gives 4.");
    }

    @Test
    void aRubricIsTranslatedAndMayHaveARowInTheTable() throws IOException {
        course.edit(SETTINGS, "class:", "rubric: {points: 2.5, items: {names: {title: Names, points: 2.5}}}\nclass:");
        course.edit(README, "`none` | 4 |", "`none` | 4 |\n| `rubric` | 3 |\n| Total | 12.5 |");
        expect(
                SETTINGS + ": \"rubric.items.names.title\" is not translated.",
                README + ", line 7: the table promises 3 points, but with the rubric they are 2.5.");
    }

    @Test
    void aTableMayGroupChecksOrGoByTaskBesideTablesOfOtherPoints() throws IOException {
        course.write(README, "Piece | Points\n--|--\nchariot | 9\n\nTask | Points\n:--|--:\n1 | 7\n2 | 3\n");
        course.write("exercises/count/README.zh-TW.md", "| 檢查 | 配分 |\n|---|---|\n| `some`、`none` | 6、4 |\n");
        expect();

        course.edit(README, "2 | 3", "2 | 2");
        expect(README + ", line 7: the table promises 9 points, but the checks give 10");
    }

    @Test
    void theAnswerIsFoundInOpenFilesThoughRenamedQuotedOrCommentedOut() throws IOException {
        course.edit(README, "limit.\n", "limit.\n" + BODY.replace("found", "n").replaceAll("(?m)^", "> "));
        course.write(
                SKELETON, answer(BODY.replaceAll("(?m)^", "// ") + "throw new UnsupportedOperationException();\n"));
        course.write("exercises/count/old.txt", "\n\n" + BODY.replace("\n", " /* step */ "));
        expect(
                README + ", line 2: this shows above from solutions/count/reference.",
                "exercises/count/old.txt, line 3: this shows above",
                SKELETON + ", line 3: this shows above");
    }

    @Test
    void sharedGivenCodeMustExistAndShowNoAnswer() throws IOException {
        course.edit(SETTINGS, "class:", "given: [Kit.java]\nclass:");
        expect("The course has no file exercises/_shared/Kit.java.");

        course.write("exercises/_shared/Kit.java", answer(BODY).replace("Count", "Kit"));
        expect("exercises/_shared/Kit.java, line 3: this shows above");
    }

    @Test
    void aLongStretchOfAMethodIsEnoughButWhatTheSkeletonSuppliesIsNoSecret() throws IOException {
        String loops = BODY.replace("return found;", "") + BODY.replace("int found = 0;", "found = 0;");
        course.write(REFERENCE, answer(loops));
        course.write("exercises/count/old.txt", loops.replace("return found;", "// and so on"));
        expect("exercises/count/old.txt, line 1: this shows above");

        course.write(SKELETON, answer(loops.replace("return found;", "return -1;")));
        expect();
    }

    @Test
    void anExamplesNumbersAreNoSecret() throws IOException {
        String values = "int[] values = {" + "7, 8, 9, ".repeat(10) + "0};";
        course.edit(
                REFERENCE, "class Count {", "class Count { static void demo() { " + values + " above(values, 8); }");
        course.edit(README, "limit.", "limit. " + values);
        expect();
    }

    @Test
    void anotherExercisesAnswerMayBeGivenOnlyWithAReason() throws IOException {
        course.write("exercises/sum/exercise.yaml", "title: Sum\nclass: Sum\n");
        course.write("exercises/sum/README.md", "Add them up.\n");
        course.write("exercises/sum/skeleton/Sum.java", "class Sum {}\n");
        course.write("solutions/sum/checks/SumChecks.java", "class SumChecks {}\n");
        String sum = "class Sum { int of(int[] all) { int s = 0; for (int each : all) { s += each; } return s; } }";
        course.write("solutions/sum/reference/Sum.java", sum);
        course.write("exercises/count/given/Sum.java", sum);
        expect("exercises/count/given/Sum.java, line 1: this shows of from solutions/sum/reference.");

        course.edit(SETTINGS, "class:", "reveals:\n  sum: Counting builds on it.\nclass:");
        expect();
    }

    @Test
    void examplesMustPassAgainstTheReference() throws IOException {
        writeExample("assertEquals(5, Count.above(new int[] {7}, 0));");
        expect("exercises/count/examples: the reference fails CountTest.example (Expected 5, but got 1.");
    }

    @Test
    void examplesMustRunAndEnd() throws IOException {
        writeExample("System.exit(0);");
        expect("exercises/count/examples: the reference fails CountTest.example");

        course.write("exercises/count/examples/CountTest.java", "class CountTest { void unmarked() {} }");
        expect("exercises/count/examples: JUnit found no test to run.");
    }

    @Test
    void examplesMustCompileWithNoMoreThanAHandoutHas() throws IOException {
        writeExample("qilab.grader.feedback.Text.plain(\"\");");
        expect("exercises/count/examples/CountTest.java, line 4: it does not compile with the reference");

        course.edit(REFERENCE, "class Count {", "class Count { static int extra;");
        writeExample("assertEquals(0, Count.extra);");
        expect("exercises/count/examples/CountTest.java, line 4: it does not compile with the skeleton");
    }

    @Test
    void ordinaryTestsOnlyWarnOfWhatFailsACheck() throws IOException {
        course.write("solutions/count/tests/CountTest.java", """
                import org.junit.jupiter.api.*;
                class CountTest {
                    @Test void exists() { new Count(); }
                    @Test @Disabled void later() {}
                }
                """);
        course.edit(
                SETTINGS, "class:", "tests:\n  CountTest.exist: {points: 2}\n  CountTest.later: {points: 2}\nclass:");
        course.delete("solutions/count/wrong/constant/expected.yaml");
        course.delete("solutions/count/wrong/constant/Count.java");

        Verifier.Findings findings = VERIFIER.verify(course.read(), "count");

        assertThat(findings.complaints())
                .extracting(Text::en)
                .satisfiesExactly(
                        some -> assertThat(some).contains("no wrong answer fails \"some\""),
                        none -> assertThat(none).contains("no wrong answer fails \"none\""),
                        pattern -> assertThat(pattern).contains("\"CountTest.exist\" under tests matches no test"));
        assertThat(findings.warnings().toString())
                .contains(
                        "earns points from \"CountTest.exists\"",
                        "1 of the tests, such as CountTest.exists",
                        "Is it disabled?");
    }

    private void writeExample(String body) throws IOException {
        course.write("exercises/count/examples/CountTest.java", """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                class CountTest {
                    @org.junit.jupiter.api.Test void example() {
                        %s
                    }
                }
                """.formatted(body));
    }

    /** The start of each complaint, in order. */
    private void expect(String... starts) {
        List<Text> complaints = VERIFIER.verify(course.read(), "count").complaints();
        assertThat(complaints).hasSameSizeAs(starts);
        for (int i = 0; i < starts.length; i++) {
            assertThat(complaints.get(i).en()).startsWith(starts[i]);
            assertThat(complaints.get(i).zhTw()).containsPattern("\\p{IsHan}").doesNotContainPattern("\\{\\d}");
        }
    }
}
