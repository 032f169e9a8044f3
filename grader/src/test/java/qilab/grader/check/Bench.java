package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.Lab;
import qilab.grader.course.Environment;
import qilab.grader.course.Exercise;
import qilab.grader.course.JavaLevel;
import qilab.grader.course.Limits;
import qilab.grader.course.Rubric;
import qilab.grader.course.Solution;
import qilab.grader.course.StudyPlan;
import qilab.grader.course.TestSuite;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Grades answers to an exercise that a test writes, which may have several classes. */
final class Bench {
    private static final String IMPORTS = String.join(
            " ",
            "import static org.junit.jupiter.api.Assertions.*;",
            "import java.util.*;",
            "import qilab.grader.check.*;",
            "import qilab.grader.feedback.*;",
            "import org.junit.jupiter.params.*;",
            "import org.junit.jupiter.params.provider.*;");

    private final Exercise exercise;

    /** The first file of the reference declares the exercise's class. The reference is the skeleton too. */
    Bench(String checks, String... reference) {
        List<Source> sources = sources(reference);
        List<Source> hidden = List.of(new Source("checks/Checks.java", IMPORTS + checks));
        String className = sources.get(0).name().replace(".java", "");
        exercise = new Exercise(
                "bench-" + Integer.toHexString(checks.hashCode()),
                0,
                Text.EMPTY,
                Text.EMPTY,
                Text.EMPTY,
                StudyPlan.NONE,
                className,
                false,
                true,
                Limits.DEFAULT,
                JavaLevel.OF_JDK,
                Text.EMPTY,
                sources,
                List.of(),
                Environment.PLAIN,
                Rubric.NONE,
                new Solution(sources, hidden, List.of(), TestSuite.NONE));
    }

    /** Grades the reference after replacing each text by the one that follows it. */
    Report grade(String... replacements) {
        List<String> texts =
                exercise.solution().reference().stream().map(Source::text).toList();
        for (int i = 0; i < replacements.length; i += 2) {
            String from = replacements[i];
            String to = replacements[i + 1];
            assertThat(String.join("", texts)).contains(from);
            texts = texts.stream().map(text -> text.replace(from, to)).toList();
        }
        return Lab.GRADER.grade(exercise, Submission.of(sources(texts.toArray(String[]::new))));
    }

    /** By id, the message and hint of each check that did not pass. */
    Map<String, String> failures(String... replacements) {
        Report report = grade(replacements);
        assertThat(report.problems()).isEmpty();
        return report.checks().stream()
                .filter(check -> !check.passed())
                .collect(Collectors.toMap(
                        CheckResult::id,
                        check -> check.message() + (check.hint() == null ? "" : " Hint: " + check.hint())));
    }

    /** What the author is told about a broken check. */
    String mistake() {
        Report report = grade();
        assertThat(report.status()).as(report.toString()).isEqualTo(Report.Status.GRADER_ERROR);
        return report.problems().get(0).message().en();
    }

    private static List<Source> sources(String... texts) {
        return Stream.of(texts)
                .map(text -> new Source(
                        text.replaceFirst("(?s).*?(?:class|interface|enum|record) (\\w+).*", "$1.java"), text))
                .toList();
    }
}
