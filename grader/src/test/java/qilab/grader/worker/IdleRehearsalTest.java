package qilab.grader.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.Grader;
import qilab.grader.Lab;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.sandbox.Sandbox;

class IdleRehearsalTest {
    private static final String ANSWER = """
            class Answer {
                static String see() { System.out.print("mine"); return new Object().hashCode() + " " + Math.random(); }
            }""";

    /** The pauses aim at before, during and after the rehearsal. Wherever they land, the reports must agree. */
    @Test
    void aSubmissionSeesTheSameHoweverLongItsWorkerHasWaited(@TempDir Path empty) throws InterruptedException {
        Exercise exercise = Lab.exercise("""
                class Checks {
                    interface Seer { String see(); }
                    @Check(id = "see", points = 1) void see(Seer seer, Student student) {
                        String[] seen = {""};
                        String printed = student.output(() -> seen[0] = seer.see());
                        throw new Failure("{0} {1}", "{0} {1}", printed, seen[0]);
                    }
                }""");
        // With a cache of their own, no class-data archive arrives between two of the workers.
        try (Grader grader = new Grader(Lab.CACHE, 1, Sandbox.strongest(new Cache(empty), 1))) {
            String first = Lab.notPassed(grader.grade(exercise, Lab.submission(exercise, ANSWER)))
                    .get("see");
            assertThat(first).matches("mine \\d+ 0\\.\\d+");
            for (int pause : new int[] {1700, 2600}) {
                Thread.sleep(pause);
                assertThat(Lab.notPassed(grader.grade(exercise, Lab.submission(exercise, ANSWER))))
                        .containsEntry("see", first);
            }
        }
    }
}
