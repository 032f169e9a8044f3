package qilab.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.course.Limits;
import qilab.grader.feedback.Source;
import qilab.grader.intake.Submission;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.sandbox.Sandbox;

/** One warm grader for the tests of this JVM, and small exercises to use it on. */
public final class Lab {
    public static final Cache CACHE = Cache.forUser();

    /** It keeps no workers ready: while other tests run, no core is free to start them on. */
    public static final Grader GRADER = new Grader(CACHE, 2, Sandbox.strongest(CACHE, 0));

    public static final Course COURSE = Course.builtIn();

    private static final String IMPORTS = "import java.util.*; import qilab.grader.check.*;"
            + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;"
            + " import static org.junit.jupiter.api.Assertions.*; ";

    private Lab() {}

    /** An exercise with the class {@code Answer}, and these checks. Their lines keep their numbers. */
    public static Exercise exercise(String checks) {
        return exercise(checks, Limits.DEFAULT);
    }

    public static Exercise exercise(String checks, Limits limits) {
        try (ScratchFolder scratch = CACHE.scratch()) {
            String id = "lab-" + Integer.toHexString(checks.hashCode());
            String yaml = "title: Lab\nclass: Answer\nlimits:\n  check-cpu-seconds: %d\n  submission-cpu-seconds: %d\n"
                    .formatted(
                            limits.checkCpu().toSeconds(),
                            limits.submissionCpu().toSeconds());
            Map<String, String> files = Map.of(
                    "exercises/" + id + "/exercise.yaml", yaml,
                    "exercises/" + id + "/README.md", "# Lab",
                    "exercises/" + id + "/skeleton/Answer.java", "class Answer {}",
                    "solutions/" + id + "/reference/Answer.java", "class Answer {}",
                    "solutions/" + id + "/checks/Checks.java", IMPORTS + checks);
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path path = scratch.path().resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.getValue());
            }
            return Course.at(scratch.path()).exercise(id);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Submission submission(Exercise exercise, String source) {
        return Submission.of(List.of(new Source(exercise.className() + ".java", source)));
    }

    public static Report grade(Exercise exercise, String source) {
        return GRADER.grade(exercise, submission(exercise, source));
    }

    public static CheckResult check(Report report, String id) {
        assertThat(report.problems()).isEmpty();
        return report.checks().stream()
                .filter(check -> check.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** The id and the message of each check that did not pass. */
    public static Map<String, String> notPassed(Report report) {
        assertThat(report.problems()).isEmpty();
        Map<String, String> messages = new LinkedHashMap<>();
        report.checks().stream()
                .filter(check -> !check.passed())
                .forEach(check -> messages.put(check.id(), check.message().en()));
        return messages;
    }
}
