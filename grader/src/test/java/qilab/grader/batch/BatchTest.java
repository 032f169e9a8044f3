package qilab.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.grader.intake.Homework.CODE;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Homework;
import qilab.grader.intake.Submission;
import qilab.grader.intake.Zipped;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Runs with a grader whose verdicts the tests choose. The command's own tests use the real one. */
class BatchTest {
    private static final String WRONG = "class Board { int wrong; }";

    private final AtomicInteger graded = new AtomicInteger();
    private Exercise exercise = Homework.EXERCISE;
    private Function<Submission, Report> grader = submission -> verdict(submission, 4);
    private Path download;
    private Path out;
    private Path sheet;
    private boolean regrade;

    @TempDir
    Path folder;

    @BeforeEach
    void downloadFromMoodle() throws IOException {
        out = folder.resolve("out");
        download = new Zipped()
                .add("王小明_1_assignsubmission_file/Board.java", CODE.getBytes("Big5"))
                .add("王小明_2_assignsubmission_file/src/Board.java", WRONG)
                .add("=1+1 <i>#%_3_assignsubmission_onlinetext/onlinetext.html", "<p>" + WRONG + "</p>")
                .add("Ann_4_assignsubmission_file/hw.docx", "words")
                .add("stray.java", CODE)
                .saveAs(folder.resolve("moodle.zip"));
    }

    @Test
    void everyStudentGetsARowAndEveryOtherEntryIsListed() throws IOException {
        assertThat(run()).contains("Students: 4 (Moodle).", "Assigned to nobody (1)", "stray.java");

        assertThat(text("grades.csv").replaceAll("~\\w{6}", "~tag")).isEqualTo("""
                        \uFEFFstudent,status,score,max_score,name,id,late,board\r
                        _1+1 _i_#%_3~tag,graded,4,10,'=1+1 <i>#%,3,,4\r
                        Ann_4,rejected,0,10,Ann,4,,0\r
                        王小明_1,graded,10,10,王小明,1,,10\r
                        王小明_2,graded,4,10,王小明,2,,4\r
                        """);
        assertThat(text("reports/王小明_1.json")).contains("read as Big5");
    }

    @Test
    void theIndexShowsNamesAsTextAndLinksToEveryFeedbackPage() throws IOException {
        run();

        Document index = Jsoup.parse(text("index.html"));

        assertThat(index.select("#students tbody th").eachText()).containsExactly("=1+1 <i>#%", "Ann", "王小明", "王小明");
        assertThat(index.select(".mistake summary").eachText())
                .containsExactly("2 Failed: Board", "1 Could not be graded");
        assertThat(index.select(".rates strong").text()).isEqualTo("25%");
        assertThat(index.select("#histogram td").eachText())
                .startsWith("1", "0", "0", "0", "2")
                .endsWith("1");
        assertThat(index.select("a").eachAttr("href"))
                .allMatch(link -> Files.exists(Path.of(URI.create(out.toUri() + link))));
    }

    @Test
    void aCheckNeverTakesTheHeadingOfAnotherColumn() throws IOException {
        CheckResult check = new CheckResult(
                "score", Text.EMPTY, CheckResult.Status.PASSED, 1, 1, null, null, null, null, List.of());
        grader = submission -> new Report("board", Report.Status.GRADED, "jvm", List.of(), List.of(), List.of(check));

        run();

        assertThat(text("grades.csv")).contains("student,status,score,max_score,name,id,late,check:score\r\n");
    }

    @Test
    void theSourcesAreReadyForJplag() throws IOException {
        run();

        assertThat(text("sources/王小明_1/Board.java")).isEqualTo(CODE);
        assertThat(out.resolve("base-code").toFile().list()).containsOnly("Board.java", "Piece.java");
        try (Stream<Path> files = Files.walk(out.resolve("sources"))) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder("Board.java", "Board.java", "onlinetext.java");
        }
    }

    @Test
    void moodleGetsItsSheetAndFeedbackBackAndAGraderErrorIsBlankInAll() throws IOException {
        sheet = Files.writeString(
                folder.resolve("sheet.csv"),
                "Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 1,,100,\nParticipant 2,,100,\nParticipant 5,,100,\n");
        grader = submission ->
                submission.notes().isEmpty() ? verdict(submission, 4) : report(Report.Status.GRADER_ERROR, 0);

        assertThat(run()).contains("handed in nothing (1)", "not in the sheet (2)", "grader error");

        assertThat(text("sheet.csv"))
                .contains("Participant 1,,100,\r\n", "Participant 2,40,100,[qilab: Failed: Board (4/10)]");
        assertThat(text("grades.csv")).contains("王小明_1,grader-error,,10,王小明,1,,\r\n");
        try (ZipFile feedback = new ZipFile(out.resolve("feedback.zip").toFile())) {
            ZipEntry page = feedback.getEntry("王小明_2_assignsubmission_file/feedback.html");
            assertThat(feedback.size()).isEqualTo(3);
            assertThat(feedback.getInputStream(page).readAllBytes())
                    .asString(UTF_8)
                    .isEqualTo(text("reports/王小明_2.html"));
        }
        grader = submission -> verdict(submission, 4);
        assertThat(run()).contains("王小明_1: grader-error → 10");
        assertThat(graded).hasValue(1);
    }

    @Test
    void adviceOnStyleThatIsTurnedOnLaterReachesEveryReport() throws IOException {
        run();
        exercise = Homework.withAdvice();
        assertThat(exercise.fingerprint()).isEqualTo(Homework.EXERCISE.fingerprint());

        assertThat(run()).contains("No score changed");
        assertThat(graded).hasValue(4);
    }

    @Test
    void aStoppedRunResumesAndStillListsWhatACorrectedCheckChanged() throws IOException {
        run();
        exercise = Homework.withCheck("class Corrected {}");
        grader = submission -> {
            if (graded.get() > 3) {
                throw new IllegalStateException("power cut");
            }
            return verdict(submission, 7);
        };
        assertThatThrownBy(this::run).hasMessage("power cut");
        grader = submission -> verdict(submission, 7);

        assertThat(run()).contains("changed since the last run (2)", "王小明_2: 4 → 7 (board)");

        assertThat(graded).hasValue(1);
        assertThat(text("changes.csv")).contains("王小明_2,4,7,board").doesNotContain("王小明_1");
        assertThat(run()).contains("No score changed");
        assertThat(graded).hasValue(0);
        regrade = true;
        run();
        assertThat(graded).hasValue(4);
    }

    @Test
    void aCorrectionToTheChecksSharedCodeGradesEveryoneAgain() throws IOException {
        exercise = Homework.withCheck("class Checks {}", new Source("Rules.java", "class Rules {}"));
        run();
        exercise = Homework.withCheck("class Checks {}", new Source("Rules.java", "class Rules { int corrected; }"));
        grader = submission -> verdict(submission, 7);

        assertThat(run()).contains("王小明_2: 4 → 7 (board)");
    }

    @Test
    void workThatCouldNotBeGradedIsListedWithItsCause() throws IOException {
        assertThat(run()).contains("so the score is 0 (1):", "Ann_4: hw.docx is a Word document.");
        assertThat(Jsoup.parse(text("index.html")).select(".notice").text()).contains("Ann_4: hw.docx");
    }

    @Test
    void aReportFromTheMomentOfAnInterruptIsNotBelieved() throws IOException {
        Submission submission = Homework.intake().fromText(CODE);
        try (ReportJournal journal = new ReportJournal(folder, exercise)) {
            journal.interrupt();
            journal.store("ann", submission, verdict(submission, 0));

            assertThat(journal.find("ann", submission)).isEmpty();
        }
    }

    @Test
    void aNewDownloadGradesWhatIsNewAndDropsWhoIsGone() throws IOException {
        run();
        Files.writeString(out.resolve("reports/mine.txt"), "my notes");
        new Zipped().add("王小明_2_assignsubmission_file/Board-1.java", CODE).saveAs(download);

        assertThat(run()).contains("王小明_2: 4 → 10", "王小明_1: had 10");

        assertThat(out.resolve("reports").toFile().list()).hasSize(3).contains("mine.txt");
        assertThat(out.resolve("sources").toFile().list()).hasSize(1);
        assertThat(file("sources/王小明_2/Board.java")).doesNotExist();
    }

    @Test
    void marksThatTheInstructorEditedAreKept() throws IOException {
        run();
        Files.writeString(out.resolve("grades.csv"), "my corrections");

        assertThat(run()).contains("grades-edited-1.csv");

        assertThat(text("grades-edited-1.csv")).isEqualTo("my corrections");
    }

    @Test
    void filesThatAreNotOursAreNeverOverwritten() throws IOException {
        Files.writeString(Files.createDirectory(out).resolve("index.html"), "my site");

        assertThatThrownBy(this::run).isInstanceOf(UsageException.class).hasMessageContaining("index.html");
        assertThat(text("index.html")).isEqualTo("my site");
    }

    @Test
    void aBadSheetIsFoundBeforeAnythingIsGradedOrWritten() throws IOException {
        sheet = Files.writeString(folder.resolve("list.csv"), "name,mark\n");

        assertThatThrownBy(this::run).isInstanceOf(UsageException.class);
        assertThat(out).doesNotExist();
    }

    @Test
    void resultsInsideTheClassesFolderAreNoStudent() throws IOException {
        download = Files.createDirectory(folder.resolve("class"));
        Files.writeString(Files.createDirectory(download.resolve("ann")).resolve("Board.java"), CODE);
        Files.writeString(download.resolve("bob.java"), CODE);
        out = download.resolve("results");
        run();

        assertThat(run()).contains("Students: 2");
        out = download.resolve("ann");
        assertThatThrownBy(this::run).hasMessageContaining("holds students' work");
    }

    @Test
    void aSecondRunAtTheSameTimeIsRefused() throws IOException {
        try (OutFolder taken = OutFolder.open(out, exercise.id(), download)) {
            assertThatThrownBy(this::run).hasMessageContaining("Another run is writing to " + taken.root());
        }
    }

    @Test
    void theTimeLeftIgnoresReportsThatWereThereAlready() {
        StringWriter shown = new StringWriter();
        AtomicLong now = new AtomicLong();
        ProgressBar progress = new ProgressBar(new PrintWriter(shown), true, Locale.ENGLISH, now::get);
        progress.start(4);
        progress.step(true);
        now.set(Duration.ofSeconds(45).toNanos());
        progress.step(false);

        assertThat(shown.toString().strip()).endsWith("\r[############------------] 2/4, 1:30 left");
    }

    private String run() throws IOException {
        graded.set(0);
        BatchRun.Request request = new BatchRun.Request(
                exercise,
                download,
                out,
                Locale.ENGLISH,
                null,
                sheet,
                null,
                regrade,
                new BatchRun.Comparing(List.of(), false));
        try (BatchRun batch = new BatchRun(request, Homework.intake())) {
            Function<Submission, Report> counted = submission -> {
                graded.incrementAndGet();
                return grader.apply(submission);
            };
            return batch.run(
                    counted, 1, new ProgressBar(new PrintWriter(new StringWriter()), false, Locale.ENGLISH, () -> 0));
        }
    }

    private static Report verdict(Submission submission, int partial) {
        if (!submission.problems().isEmpty()) {
            List<CheckResult> skipped = report(Report.Status.REJECTED, 0).checks();
            return new Report("board", Report.Status.REJECTED, "jvm", submission.problems(), List.of(), skipped);
        }
        return report(
                Report.Status.GRADED,
                submission.sources().get(0).text().equals(CODE) ? 10 : partial,
                submission.notes());
    }

    private static Report report(Report.Status status, int score) {
        return report(status, score, List.of());
    }

    private static Report report(Report.Status status, int score, List<Text> notes) {
        CheckResult.Status reached = score == 10 ? CheckResult.Status.PASSED : CheckResult.Status.FAILED;
        CheckResult.Status verdict = status == Report.Status.GRADED ? reached : CheckResult.Status.SKIPPED;
        CheckResult check =
                new CheckResult("board", Text.plain("Board"), verdict, score, 10, null, null, null, null, List.of());
        return new Report("board", status, "jvm", List.of(), notes, List.of(check));
    }

    private Path file(String path) {
        Path file = out;
        for (String name : path.split("/", -1)) {
            file = SafeFiles.child(file, name);
        }
        return file;
    }

    private String text(String path) throws IOException {
        return Files.readString(file(path));
    }
}
