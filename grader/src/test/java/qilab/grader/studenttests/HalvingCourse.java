package qilab.grader.studenttests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import qilab.grader.Lab;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Source;
import qilab.grader.intake.Submission;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** A course of one exercise, {@code half}, that gives 10 points for the student's own tests. */
record HalvingCourse(Path root) {
    static final String IMPORTS = "import static org.junit.jupiter.api.Assertions.*; import java.util.*;"
            + " import static org.assertj.core.api.Assertions.assertThat; import org.junit.jupiter.api.*;"
            + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; ";

    static final String ANSWER = """
            public class Half {
                public static int of(int n) {
                    if (n < 0) {
                        throw new IllegalArgumentException("negative");
                    }
                    return n / 2;
                }
            }
            """;

    /** It has parts that no student is asked for. */
    static final String REFERENCE = """
            public class Half {
                static final String MOTTO = "swordfish";
                private static int secretCount;
                static int shift(int n) { return n >> 1; }
                public static int of(int n) {
                    if (n < 0) { throw new IllegalArgumentException("negative"); }
                    return shift(n);
                }
            }
            """;

    static final String FAULTS = """
            rounds-up:
              fails: [half]
              hint: {en: Try an odd number., zh-TW: 試試奇數。}
              edits: [{replace: n >> 1, with: (n + 1) >> 1}]
            crashes:
              fails: [half]
              hint: Try nothing.
              edits: [{replace: n < 0, with: n <= 0}]
            """;

    static HalvingCourse in(Path root, String wrong) throws IOException {
        return new HalvingCourse(root)
                .with("exercises/half/exercise.yaml", "title: Half\nclass: Half\nstudent-tests: {points: 10}\n")
                .with("exercises/half/README.md", "# Half\n")
                .with(
                        "exercises/half/skeleton/Half.java",
                        "public class Half { public static int of(int n) { return -1; } }")
                .with("solutions/half/reference/Half.java", REFERENCE)
                .with("solutions/half/wrong.yaml", wrong)
                .with("solutions/half/checks/Checks.java", """
                        import static org.junit.jupiter.api.Assertions.*;
                        class Checks {
                            interface Half { int of(int n); }
                            @qilab.grader.check.Check(id = "half", points = 5)
                            void halves(Half half) { assertEquals(0, half.of(0)); assertEquals(3, half.of(7)); }
                        }
                        """);
    }

    HalvingCourse with(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    Exercise exercise() {
        return Course.at(root).exercise("half");
    }

    Report grade(Source... files) {
        return Lab.GRADER.grade(exercise(), Submission.of(List.of(files)));
    }

    /** The class {@code HalfTest}, whose members start on line 2. */
    static Source tests(String members) {
        return new Source(
                "HalfTest.java",
                IMPORTS + "@TestMethodOrder(MethodOrderer.MethodName.class) class HalfTest {\n" + members + "}\n");
    }

    /** The lines under the captions that have these words. */
    static List<String> listed(CheckResult check, String words) {
        return check.evidence().stream()
                .flatMap(part -> part instanceof Evidence.Excerpt excerpt
                                && excerpt.caption().en().contains(words)
                        ? excerpt.lines().stream()
                        : Stream.empty())
                .toList();
    }
}
