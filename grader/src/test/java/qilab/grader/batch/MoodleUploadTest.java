package qilab.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Homework;
import qilab.grader.intake.Submission;
import qilab.grader.intake.Zipped;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Worksheets from a real Moodle, with downloads that have its folder names. The nth folder's work scores 10 - n. */
class MoodleUploadTest {
    private final List<String> folders = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"group-overlap-en", "group-overlap-ru"})
    void everyMemberGetsTheGroupsMarkAndThePagesKeepTheDownloadsNames(String sample) throws IOException {
        run(sample, sample(sample + ".csv"));

        assertThat(column(5)).containsExactly("80", "70", "80", "70", "90", "90");
        assertThat(column(10).get(1)).contains("(7/10)");
        assertThat(pages()).containsExactlyInAnyOrderElementsOf(folders);
    }

    @Test
    void namesakesAndNamesThatMoodleRespellsGetTheirOwnMarks() throws IOException {
        assertThat(run("individual-ru", sample("individual-ru.csv"))).contains("handed in nothing (2)");

        assertThat(column(4)).containsExactly("7", "6", "5", "4", "8", "9", "", "");
        assertThat(column(9).get(0)).isEqualTo("[qilab: Failed: Board (7/10)]");
    }

    @Test
    void aNumberWithAnotherNameMatchesNoRow() throws IOException {
        String sheet = sample("individual-ru.csv").replace("Участник3", "Участник20");

        assertThat(run("group-overlap-ru", sheet))
                .contains("the name is another (1)", "第一組_203 → Ann_Marie Lee (203)", "another assignment")
                .doesNotContain("handed in nothing");

        assertThat(column(4)).containsOnly("");
    }

    @Test
    void aLockedMarkStaysAndItsStudentGetsNoPageAlsoFromALaterRun() throws IOException {
        String sheet = sample("locked-ru.csv").replace(",,\"100,00\",Нет", ",\"90,00\",\"100,00\",Нет");

        assertThat(run("locked-ru", sheet)).contains("the mark is locked (2)", "No page in feedback.zip");

        assertThat(column(4)).containsExactly("70", "90,00", "50", "90,00", "80", "90", "", "");
        assertThat(pages()).hasSize(4).doesNotContain(folders.get(3), folders.get(5));
        assertThat(run("locked-ru", null)).contains("No page in feedback.zip");
        assertThat(pages()).hasSize(4);
        run("locked-ru", sheet.replace("Нет,", "Да,"));
        assertThat(pages()).hasSize(6);
    }

    @Test
    void aGroupWithALockedMemberGetsItsOtherMarksAndNoPage() throws IOException {
        run("group-overlap-ru", sample("group-overlap-ru.csv").replaceFirst(",Да,", ",Нет,"));

        assertThat(column(5)).containsExactly("", "70", "80", "70", "90", "90");
        assertThat(pages()).containsExactlyInAnyOrder(folders.get(0), folders.get(2));

        run(
                "group-overlap-ru",
                sample("group-overlap-ru.csv").replaceFirst(",Да,", ",Нет,").replace("Alpha", "Renamed"));
        assertThat(pages()).containsExactlyInAnyOrder(folders.get(0), folders.get(2));
    }

    @Test
    void theOrderOfUploadingIsSaidWhereTheFilesAreOffered() throws IOException {
        String[] advice = {"Upload the sheet first", "tick \"Allow updating records"};

        assertThat(run("individual-ru", null)).contains("before feedback.zip");
        assertThat(run("individual-ru", sample("individual-ru.csv"))).contains(advice);
        assertThat(Jsoup.parse(folder.resolve("out/index.html")).text()).contains(advice);
    }

    @Test
    void aColumnInDoubtIsAskedForWithItsFlag() {
        assertThatThrownBy(() -> run("individual-ru", "Student,ID,Section,HW1 (1),HW2 (2)\nAnn,1,A,,\n"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--column: HW1 (1), HW2 (2)");
    }

    private String run(String sample, String sheet) throws IOException {
        Zipped download = new Zipped();
        folders.clear();
        for (String entry : sample(sample + ".zip.txt").lines().toList()) {
            folders.add(entry.substring(0, entry.indexOf('/')));
            download.add(entry, "class Board {} //" + (10 - folders.size()));
        }
        BatchRun.Request request = new BatchRun.Request(
                Homework.EXERCISE,
                download.saveAs(folder.resolve("download.zip")),
                folder.resolve("out"),
                Locale.ENGLISH,
                null,
                sheet == null ? null : Files.writeString(folder.resolve("worksheet.csv"), sheet),
                null,
                false,
                null);
        try (BatchRun batch = new BatchRun(request, Homework.intake())) {
            return batch.run(
                    MoodleUploadTest::grade,
                    1,
                    new ProgressBar(new PrintWriter(new StringWriter()), false, Locale.ENGLISH, () -> 0));
        }
    }

    private static Report grade(Submission submission) {
        int score = Integer.parseInt(submission.sources().get(0).text().replaceAll("\\D", ""));
        CheckResult check = new CheckResult(
                "board", Text.plain("Board"), CheckResult.Status.FAILED, score, 10, null, null, null, null, List.of());
        return new Report("board", Report.Status.GRADED, "jvm", List.of(), List.of(), List.of(check));
    }

    private List<String> column(int column) throws IOException {
        try (CSVParser sheet = CSVParser.parse(folder.resolve("out/sheet.csv"), UTF_8, CSVFormat.RFC4180)) {
            return sheet.stream().skip(1).map(row -> row.get(column)).toList();
        }
    }

    private List<String> pages() throws IOException {
        try (ZipFile zip = new ZipFile(folder.resolve("out/feedback.zip").toFile())) {
            return zip.stream()
                    .map(entry -> entry.getName().replace("/feedback.html", ""))
                    .toList();
        }
    }

    private static String sample(String name) throws IOException {
        try (InputStream in = MoodleUploadTest.class.getResourceAsStream("moodle/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
