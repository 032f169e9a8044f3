package qilab.grader.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.grader.similarity.SampleAnswers.DISGUISED;
import static qilab.grader.similarity.SampleAnswers.HONEST;
import static qilab.grader.similarity.SampleAnswers.ORIGINAL;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Homework;
import qilab.grader.intake.Zipped;
import qilab.grader.report.Report;
import qilab.grader.similarity.SampleAnswers;

class BatchSimilarityTest {
    private static final BatchRun.Comparing USUAL = new BatchRun.Comparing(List.of(), false);

    @TempDir
    Path folder;

    @Test
    void theInstructorGetsTheTableTheListAndThePagesAndStudentsGetNothing() throws IOException {
        String shown = run(thisTerm(), "out", USUAL);

        assertThat(shown).contains("100%  Ann_1 and Bo_2 (matching lines: ", "no proof of copying");
        assertThat(Files.readString(folder.resolve("out/similarity.csv")))
                .startsWith("\uFEFFfirst,second,similarity\r\nAnn_1,Bo_2,1.000\r\n");
        Document index = Jsoup.parse(folder.resolve("out/index.html"));
        Path page =
                folder.resolve("out").resolve(index.expectFirst("#similarity a").attr("href"));
        assertThat(Jsoup.parse(page).select("h2").eachText()).containsExactly("Ann_1", "Bo_2");
        assertThat(Files.readString(folder.resolve("out/reports/Bo_2.html")))
                .doesNotContainIgnoringCase("similar")
                .doesNotContain("Ann");
    }

    @Test
    void aRunWithoutItRemovesWhatWouldBeOutOfDateButNotTheInstructorsFiles() throws IOException {
        run(thisTerm(), "out", USUAL);
        Files.writeString(folder.resolve("out/similar-pairs/notes.txt"), "ask Bo");

        assertThat(run(thisTerm(), "out", null)).doesNotContain("similarity.csv", "similar pairs");

        assertThat(folder.resolve("out/similarity.csv")).doesNotExist();
        assertThat(folder.resolve("out/similar-pairs").toFile().list()).containsExactly("notes.txt");
        assertThat(Jsoup.parse(folder.resolve("out/index.html")).text()).doesNotContainIgnoringCase("similar");
    }

    /** Ann repeats the course, and hands in her old work. */
    @ParameterizedTest
    @CsvSource({
        "Ann_1_assignsubmission_file/, Ann_7_assignsubmission_file/, Di_1_assignsubmission_file/, Ann_1, Di_1",
        "leeann_41_9001_, wangann_41_8001_, di_42_8002_, leeann_41, di_42",
        "ann/, Ann/, di/, ann, di"
    })
    void lastTermIsADownloadOrResultsAndARepeaterIsNoPairWithThemselves(
            String now, String before, String other, String repeater, String source) throws IOException {
        Path current = new Zipped()
                .add(now + "Board.java", ORIGINAL)
                .add(other.replace("i", "u").replace("42", "43") + "Board.java", SampleAnswers.unlikeOthers(1, 9))
                .saveAs(folder.resolve("now.zip"));
        Path last = new Zipped()
                .add(before + "Board.java", ORIGINAL)
                .add(other + "Board.java", DISGUISED)
                .saveAs(folder.resolve("last.zip"));
        run(last, "last", null);

        for (String earlier : List.of("last.zip", "last")) {
            run(current, "out", new BatchRun.Comparing(List.of(folder.resolve(earlier)), false));

            assertThat(Files.readAllLines(folder.resolve("out/similarity.csv")))
                    .hasSize(2)
                    .endsWith(repeater + "," + earlier + "/" + source + ",1.000");
        }
    }

    @Test
    void namesakesAreAPairButOneStudentsTwoRowsAreNot() throws IOException {
        Zipped moodle = new Zipped()
                .add("Ann_1_assignsubmission_file/Board.java", ORIGINAL)
                .add("Ann_2_assignsubmission_file/Board.java", ORIGINAL);
        Zipped plain = new Zipped().add("ann.java", ORIGINAL).add("ann/Board.java", ORIGINAL);

        assertThat(run(moodle.saveAs(folder.resolve("a.zip")), "a", USUAL)).contains("Ann_1 and Ann_2");
        assertThat(run(plain.saveAs(folder.resolve("b.zip")), "b", USUAL))
                .contains("Students: 2")
                .doesNotContain("100%");
    }

    @Test
    void aFolderForEachMemberMakesNoPairsInsideAGroupButHyphenatedNamesDo() throws IOException {
        String file = "_assignsubmission_file/Board.java";
        Zipped groups = new Zipped()
                .add("Team-1-Ann_1" + file, ORIGINAL)
                .add("Team-1-Mei-Ling_2" + file, ORIGINAL)
                .add("Team-2-Cy_3" + file, ORIGINAL)
                .add("Team-2-Di_4" + file, ORIGINAL)
                .add("Team-3-Ed_5" + file, SampleAnswers.unlikeOthers(1, 9));
        Zipped people = new Zipped()
                .add("Mei-Hua_1" + file, ORIGINAL)
                .add("Mei-Ling_2" + file, ORIGINAL)
                .add("Yi-Ting_3" + file, HONEST)
                .add("Chih-Wei_4" + file, SampleAnswers.unlikeOthers(1, 9));

        run(groups.saveAs(folder.resolve("a.zip")), "a", USUAL);

        assertThat(Files.readAllLines(folder.resolve("a/similarity.csv")))
                .hasSize(2)
                .endsWith("Team-1-Ann_1,Team-2-Cy_3,1.000");
        assertThat(run(people.saveAs(folder.resolve("b.zip")), "b", USUAL)).contains("100%  Mei-Hua_1 and Mei-Ling_2");
    }

    @ParameterizedTest
    @CsvSource({"missing.zip, missing.zip", "now.zip, is this class", "essays.zip, holds no code"})
    void anEarlierClassThatCannotBeUsedIsRefusedBeforeAnythingIsWritten(String name, String cause) throws IOException {
        new Zipped().add("Ann_4_assignsubmission_file/hw.docx", "words").saveAs(folder.resolve("essays.zip"));
        Path download = thisTerm();

        assertThatThrownBy(() -> run(download, "out", new BatchRun.Comparing(List.of(folder.resolve(name)), false)))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("--earlier", cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private Path thisTerm() throws IOException {
        return new Zipped()
                .add("Ann_1_assignsubmission_file/Board.java", ORIGINAL)
                .add(
                        "Bo_2_assignsubmission_file/Board.java",
                        DISGUISED.replace("\n", "\r\n").getBytes("Big5"))
                .add("Cy_3_assignsubmission_file/Board.java", HONEST)
                .saveAs(folder.resolve("now.zip"));
    }

    private String run(Path download, String out, BatchRun.Comparing comparing) throws IOException {
        BatchRun.Request request = new BatchRun.Request(
                Homework.EXERCISE, download, folder.resolve(out), Locale.ENGLISH, null, null, null, false, comparing);
        Report report = new Report("board", Report.Status.GRADED, "jvm", List.of(), List.of(), List.of());
        try (BatchRun batch = new BatchRun(request, Homework.intake())) {
            return batch.run(
                    submission -> report,
                    1,
                    new ProgressBar(new PrintWriter(new StringWriter()), false, Locale.ENGLISH, () -> 0));
        }
    }
}
