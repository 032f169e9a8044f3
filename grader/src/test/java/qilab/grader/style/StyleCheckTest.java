package qilab.grader.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static qilab.grader.style.StyledCourse.RIGHT;
import static qilab.grader.style.StyledCourse.SKELETON;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.Lab;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.batch.summary.ClassSummary;
import qilab.grader.batch.summary.ClassTally;
import qilab.grader.batch.summary.StudentScore;
import qilab.grader.compile.Compiler;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;
import qilab.grader.report.GradescopeReport;
import qilab.grader.report.JsonReport;
import qilab.grader.report.JunitReport;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;
import qilab.grader.report.TextReport;
import qilab.grader.report.html.HtmlReport;

class StyleCheckTest {
    private static final String UNTIDY = RIGHT.replace("total", "Total").replace("= 0;", "= 0; // <b>");

    @TempDir
    Path folder;

    @Test
    void aHabitTakesPointsAndShowsInEveryKindOfReport() {
        Report report = Lab.grade(new StyledCourse(folder, "{points: 10}").exercise(), UNTIDY);

        assertThat(report.score()).isEqualTo(28);
        assertThat(report.maxScore()).isEqualTo(30);
        assertThat(Lab.notPassed(report)).containsOnlyKeys("style");
        assertThat(StoredReport.read(StoredReport.write(report))).isEqualTo(report);
        assertThat(List.of(
                        TextReport.render(report, Locale.TAIWAN),
                        JsonReport.render(report, Locale.TAIWAN),
                        JunitReport.render(report, Locale.TAIWAN),
                        GradescopeReport.render(report, Locale.TAIWAN),
                        HtmlReport.page(report, Locale.TAIWAN, "mei")))
                .allSatisfy(shown -> assertThat(shown).contains("只扣一次分", "請幫 Total 改名", "int Total = 0;"));
        assertThat(HtmlReport.fragment(report, Locale.ENGLISH)).contains("data-line=\"3\"", "// &lt;b&gt;");
    }

    @Test
    void adviceLeavesFullMarksAloneEvenIfItsRulesAreBroken() {
        StyledCourse course = new StyledCourse(folder, "advice");
        Report report = Lab.grade(course.exercise(), UNTIDY);
        assertThat(report.fullMarks()).isTrue();
        assertThat(report.maxScore()).isEqualTo(20);
        assertThat(List.of(
                        TextReport.render(report, Locale.ENGLISH),
                        JunitReport.render(report, Locale.ENGLISH),
                        GradescopeReport.render(report, Locale.ENGLISH),
                        HtmlReport.fragment(report, Locale.ENGLISH)))
                .allSatisfy(shown -> assertThat(shown)
                        .contains("Advice on style", "Rename Total.")
                        .doesNotContain("FAIL", " 0/0", "(0/0", ">0 / 0", "\"max_score\":0", "tests=\"2\""));
        assertThat(HtmlReport.fragment(Lab.grade(course.exercise(), RIGHT.replace("+=", "-=")), Locale.ENGLISH))
                .contains("0 of 1 checks passed")
                .doesNotContain("Advice");
        assertThat(new ClassTally().add("mei", report).checks())
                .extracting(StudentScore.Check::id)
                .containsExactly("adds");

        course.open("rules.xml", "<module").style("{rules: rules.xml}");
        assertThat(Lab.grade(course.exercise(), UNTIDY).fullMarks()).isTrue();
        assertThat(Lab.grade(course.style("{points: 5, rules: rules.xml}").exercise(), UNTIDY)
                        .status())
                .isEqualTo(Report.Status.GRADER_ERROR);
    }

    @Test
    void pointsNeedARightAnswerOrAFairAttempt() {
        Exercise exercise = new StyledCourse(folder, "{points: 10}")
                .write(
                        "solutions/sum/reference/Sum.java",
                        RIGHT.replace("        for", "        total += 0;\n".repeat(6) + "        for"))
                .exercise();
        assertThat(List.of(
                        "// My answer\n" + SKELETON.replace("    ", "\t"),
                        "public class Sum {}",
                        SKELETON.replace("-1", "0"),
                        SKELETON.replace("-1", "6"),
                        RIGHT.replace("+=", "-=")))
                .extracting(
                        code -> Lab.check(Lab.grade(exercise, code), "style").score())
                .containsExactly(0, 0, 0, 10, 10);
    }

    @Test
    void onlyTheAnswersOwnFilesAreJudged() {
        String given = "class Helper { static int Zero_Of() { int Some_Zero = 0; return Some_Zero; } }";
        Exercise exercise = new StyledCourse(folder, "{points: 10}")
                .open("given/Helper.java", given)
                .exercise();
        Report report = Lab.GRADER.grade(
                exercise,
                Submission.of(List.of(
                        new Source("Sum (1).java", RIGHT.replace("= 0", "= Helper.Zero_Of()")),
                        new Source("Helper.java", given.replace("Some", "My")),
                        new Source(
                                "SumTest.java",
                                "class SumTest { @org.junit.jupiter.api.Test void Adds_Up() { Sum.of(null); } }"))));
        assertThat(report.score()).isEqualTo(30);
    }

    @Test
    void aFileThatCheckstyleCannotParseIsNamed() {
        assertThat(new StyledCourse(folder, "advice").inspect("class {").unread())
                .containsExactly("Sum.java");
    }

    @Test
    void aFileThatPassesALimitLosesNothingButTheOthersAreJudgedAndStaffAreTold() {
        String fillsTheHeap = "//IDENT[@text='zero'][../../../IDENT[@text='Slow']]"
                + "[string-length(string-join((1 to 999999999) ! '" + "x".repeat(5000) + "')) = 1]";
        Exercise exercise = StyledCourse.withRules(
                        folder,
                        "<module name='LocalVariableName'/><module name='MatchXpath'><property name='query' value=\""
                                + fillsTheHeap + "\"/></module>")
                .exercise();
        Report report = Lab.GRADER.grade(
                exercise,
                Submission.of(List.of(
                        new Source("Sum.java", UNTIDY.replace("= 0", "= Slow.zero")),
                        new Source("Slow.java", "class Slow { static int zero; }"))));
        ClassTally tally = new ClassTally();
        tally.add("mei", StoredReport.read(StoredReport.write(report)));

        assertThat(report.score()).isEqualTo(28);
        assertThat(Lab.check(report, "style").message()).asString().contains("could not read Slow.java");
        assertThat(tally.summary().mistakes())
                .filteredOn(mistake -> !mistake.isOfACheck())
                .extracting(mistake -> mistake.title().en(), ClassSummary.Mistake::students)
                .containsExactly(tuple("Kept points for style that could not be checked", List.of("mei")));
    }

    @Test
    void aRuleThatNeverEndsIsStopped() {
        StyledCourse course = StyledCourse.withRules(
                folder, "<module name='RegexpSingleline'><property name='format' value='(.*){60}!'/></module>");
        try (Compiler hasty = new Compiler(Lab.CACHE, 1, Duration.ofMillis(500))) {
            StyleJob job = course.job(RIGHT);
            assertThat(hasty.run(course.exercise(), job)).isEmpty();
        }
    }

    @Test
    void verifyHoldsTheReferenceToTheRulesButNoOtherAnswer() {
        StyledCourse course = new StyledCourse(folder, "{points: 10}")
                .write("solutions/sum/right/untidy/Sum.java", UNTIDY)
                .write("solutions/sum/wrong/less/Sum.java", UNTIDY.replace("+=", "-="))
                .write("solutions/sum/wrong/less/expected.yaml", "fails: [adds]");
        assertThat(complaints(course)).isEmpty();
        assertThat(complaints(course.write("solutions/sum/reference/Sum.java", UNTIDY)))
                .singleElement()
                .asString()
                .startsWith("solutions/sum/reference/Sum.java, line 3: the reference loses points for style.");
        assertThat(complaints(course.open("style.xml", "\n<module>").style("{rules: style.xml}")))
                .singleElement()
                .asString()
                .startsWith("exercises/sum/style.xml, line 2: this is not valid XML");
    }

    private static List<Text> complaints(StyledCourse course) {
        return new Verifier(Lab.GRADER, 2).verify(course.course(), "sum").complaints();
    }
}
