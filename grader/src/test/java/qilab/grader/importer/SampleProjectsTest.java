package qilab.grader.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.Grader;
import qilab.grader.Lab;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Intake;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Imports each sample project, and holds its answers against the verdicts that JUnit's own launcher gave. */
class SampleProjectsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/qilab/grader/importer");

    private static final Grader IMPORTING = Grader.startForOne(Lab.CACHE);

    @AfterAll
    static void stop() {
        IMPORTING.close();
    }

    @ParameterizedTest
    @CsvSource({
        "cart, other-signatures misspelt-method rounds-half-even, []",
        "linked-stack, separate-classes calls-exit, []",
        "menu, public-field own-assertions, []",
        "score-file, file-reader fixed-file-name, [FILES]",
        "ticket-counter, plain-threads one-too-many, [THREADS]"
    })
    void aFreshImportIsSoundAndGradesAsJunitDoes(String id, String answers, String allowed, @TempDir Path root)
            throws IOException {
        Path project = SAMPLES.resolve(id + "/project");
        Map<Path, String> before = MadeProject.snapshot(project);

        List<ImportOutcome> outcomes = new CourseImport(project, root, id, new MadeProject(root).options())
                .run(IMPORTING, Lab.CACHE, 1, outcome -> {});

        assertThat(outcomes).singleElement().matches(ImportOutcome::imported);
        assertThat(MadeProject.snapshot(project)).isEqualTo(before);
        Exercise exercise = Course.at(root).exercise(id);
        assertThat(exercise.environment().allow()).hasToString(allowed);
        Verifier.Findings findings = new Verifier(Lab.GRADER, 2).verify(Course.at(root), id);
        assertThat(findings.complaints()).isEmpty();
        assertThat(findings.warnings())
                .extracting(Text::en)
                .allMatch(warning -> warning.contains("no wrong answer") || warning.contains("earns points"));
        List<String> table = Files.readAllLines(SAMPLES.resolve("expected.tsv"));
        for (String answer : answers.split(" ", -1)) {
            String fails = table.stream()
                    .filter(row -> row.startsWith(id + "\t" + answer + "\t"))
                    .findFirst()
                    .orElseThrow()
                    .split("\t", -1)[2];
            Report report = Lab.GRADER.grade(
                    exercise, new Intake(exercise, null).fromPath(SAMPLES.resolve(id + "/answers/" + answer)));
            if (fails.equals("some")) {
                assertThat(report.score()).isLessThan(report.maxScore());
            } else {
                assertThat(report.status()).isEqualTo(Report.Status.GRADED);
                assertThat(report.checks().stream()
                                .filter(check -> !check.passed())
                                .map(CheckResult::id)
                                .sorted()
                                .collect(Collectors.joining(",")))
                        .as(answer)
                        .isEqualTo(fails.equals("-") ? "" : fails);
            }
        }
    }
}
