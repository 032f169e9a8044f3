package qilab.grader.turn;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.turn.Turns.Lane.QUICK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.FairGrader;
import qilab.grader.Lab;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Submission;
import qilab.grader.report.Report;

class GivingWayTest {
    private static final FairGrader FAIR = Lab.GRADER.fairly();
    private static final String QUICK_ANSWER = "class Answer { static int one() { return 1; } }";
    private static final String SLEEPY =
            "class Answer { static int one() throws Exception { Thread.sleep(1200); return 1; } }";
    private static final String ENDLESS =
            "class Answer { static int one() { int n = 0; while (n >= 0) { n = 1; } return n; } }";

    @TempDir
    Path folder;

    @Test
    void anEndlessLoopGivesWayAndARightAnswerDoesNot() throws IOException {
        Course course = course(QUICK_ANSWER);

        assertThat(firstAttempt(course, ENDLESS)).isEmpty();
        assertThat(firstAttempt(course, QUICK_ANSWER))
                .hasValueSatisfying(report -> assertThat(report.fullMarks()).isTrue());
    }

    @Test
    void aSlowRightAnswerGetsTheReportThatItWouldHaveHadAlone() throws IOException {
        Course course = course(QUICK_ANSWER);
        Exercise exercise = course.exercise("one");
        Ticket ticket = new Ticket();

        assertThat(firstAttempt(course, SLEEPY)).isEmpty();
        Report second = FAIR.gradeSlow(ticket, exercise, Lab.submission(exercise, SLEEPY));

        assertThat(second.fullMarks()).isTrue();
        assertThat(FAIR.gradeIfQuick(ticket, () -> course, exercise, Lab.submission(exercise, SLEEPY)))
                .as("with nobody waiting")
                .contains(second);
    }

    @Test
    void whatIsNoSlowerThanTheReferenceDoesNotGiveWay() throws IOException {
        assertThat(firstAttempt(course(SLEEPY), SLEEPY))
                .hasValueSatisfying(report -> assertThat(report.fullMarks()).isTrue());
    }

    @Test
    void aMistakeInAnAuthorsOwnFileStillLetsSlowWorkGiveWay() {
        Course sample = Course.at(Path.of("../docs/sample-course"));
        Exercise exercise = sample.exercise("library-fines");
        Submission endless = Lab.submission(
                exercise,
                exercise.solution()
                        .reference()
                        .get(0)
                        .text()
                        .replaceFirst("class Fines \\{", "$0 static { while (Math.abs(1) > 0) {} }"));
        Supplier<Course> broken = () -> {
            throw new UsageException(Text.plain("equivalent.yaml is not YAML"));
        };

        Optional<Report> first = whileAnotherWaits(ticket -> FAIR.gradeIfQuick(ticket, broken, exercise, endless));

        assertThat(first).isEmpty();
    }

    private static Optional<Report> firstAttempt(Course course, String source) {
        Exercise exercise = course.exercise("one");
        return whileAnotherWaits(
                ticket -> FAIR.gradeIfQuick(ticket, () -> course, exercise, Lab.submission(exercise, source)));
    }

    /** The shared grader has two turns. */
    private static <T> T whileAnotherWaits(Function<Ticket, T> work) {
        Turns turns = FAIR.turns();
        try (HeldTurn one = new HeldTurn(turns, QUICK);
                HeldTurn other = new HeldTurn(turns, QUICK)) {
            other.awaitStart();
            Ticket ticket = new Ticket();
            CompletableFuture<T> result = HeldTurn.inBackground(() -> work.apply(ticket));
            HeldTurn.await(() -> turns.place(ticket) > 0);
            try (HeldTurn waiting = new HeldTurn(turns, QUICK)) {
                assertThat(waiting.started).isNotDone();
                one.release();
                return result.join();
            }
        }
    }

    private Course course(String reference) throws IOException {
        Map<String, String> files = Map.of(
                "exercises/one/exercise.yaml",
                        "title: One\nclass: Answer\nallow: [threads]\nlimits:\n  check-cpu-seconds: 20\n",
                "exercises/one/README.md", "# One",
                "exercises/one/skeleton/Answer.java", "class Answer {}",
                "solutions/one/reference/Answer.java", reference,
                "solutions/one/checks/Checks.java", """
                        class Checks {
                            interface Answer { int one(); }

                            @qilab.grader.check.Check(id = "one", points = 1)
                            void one(Answer answer) { org.junit.jupiter.api.Assertions.assertEquals(1, answer.one()); }
                        }""");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return Course.at(folder);
    }
}
