package qilab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qilab.grader.cli.Cli;
import qilab.grader.course.Course;
import qilab.web.account.ServerAccount;
import qilab.web.command.GradebookCommand;
import qilab.web.command.RestoreCommand;
import qilab.web.db.Unmigrated;
import qilab.web.submission.Api;

/** What the release stored opens whole. The README beside the files says what they hold. */
class ReleaseTest {
    private static final Path STORED = Path.of("src/test/resources/releases/19882a8");
    private static final Instant SOON_AFTER = Instant.parse("2026-12-30T00:00:00Z");

    @TempDir
    Path folder;

    private String course;

    @BeforeEach
    void copy() throws IOException {
        PathUtils.copyDirectory(STORED, folder);
        course = folder.resolve("course").toString();
    }

    @Test
    void itsClassroomFolderOpensWhole() throws IOException {
        Files.move(folder.resolve("classroom"), folder.resolve("data"));

        assertWhole(new TestDatabase(folder.resolve("data"), null));
    }

    @ParameterizedTest
    @EnumSource
    void itsBackupRestoresWhole(TestDatabase.Kind kind) throws IOException {
        TestDatabase storage = kind.in(folder.resolve("data"));
        qilab(storage.after("restore", folder.resolve("classroom-backup.db").toString()));

        assertWhole(storage);
    }

    @Test
    void itsPostgresDatabaseIsMigratedWhole() throws IOException {
        TestDatabase storage = TestDatabase.Kind.POSTGRESQL.in(folder.resolve("data"));
        Unmigrated.copy(folder.resolve("classroom-backup.db"), storage.url());

        assertWhole(storage);
    }

    @Test
    void itsSelfStudyFolderOpensWhole() throws IOException {
        Files.move(folder.resolve("self-study"), folder.resolve("data"));
        try (TestSite site = new TestSite(folder, new SmallCourse(Path.of(course)))) {
            Client client = site.client();
            String exercise = "/exercises/score-report";

            assertThat(Client.code(client.page(exercise))).contains("// 還沒寫完");
            assertThat(client.page(exercise + "/versions/attempt-1?lang=en").text())
                    .contains("30 / 100", "Few scores, and scores of 0", "keyboard.nextInt()");
            assertThat(client.page(exercise + "/versions/attempt-1?lang=zh-TW").text())
                    .contains("成績很少或是 0 的情況");
            String backup = client.page(exercise + "/history")
                    .expectFirst("a[href*=/versions/backup-]")
                    .attr("href");
            assertThat(client.page(backup).text()).contains("// 被重設的版本");
        }
    }

    @Test
    void batchGoesOnInItsFolderAndKnowsTheEarlierMarks() throws IOException {
        Path out = folder.resolve("batch");
        String download = folder.resolve("batch-download.zip").toString();

        qilab("batch", "score-report", download, "--out", out.toString(), "--course", course);

        assertThat(Files.readAllLines(out.resolve("grades.csv")))
                .anyMatch(line -> line.startsWith("Ann Lee_102,graded,100,100,"))
                .anyMatch(line -> line.startsWith("小美 王_101,graded,30,100,"));
        assertThat(Files.readAllLines(out.resolve("changes.csv")))
                .hasSize(2)
                .last()
                .asString()
                .contains("小美 王_101", "50", "30");
    }

    @Test
    void itsCourseStillVerifies() {
        assertThat(qilab("verify", "--course", course)).contains("bank-account", "dice-roller", "score-report");
    }

    private void assertWhole(TestDatabase storage) throws IOException {
        JsonNode answers = new ObjectMapper()
                .readTree(folder.resolve("classroom-answers.json").toFile());
        try (TestClassroom room = new TestClassroom(storage, () -> Course.at(Path.of(course)))) {
            room.clock.advance(Duration.between(Instant.now(), SOON_AFTER));
            String token = answers.path("token").asText();
            assertThat(answers.path("graded")).hasSize(5);
            for (Map.Entry<String, JsonNode> submission : answers.path("graded").properties()) {
                for (Map.Entry<String, JsonNode> said : submission.getValue().properties()) {
                    JsonNode now = new Api(room.url(""), token)
                            .get(submission.getKey() + "?lang=" + said.getKey())
                            .json();
                    dropNewFields(now.path("report"), said.getValue().path("report"));
                    for (JsonNode check : now.at("/report/checks")) {
                        dropNewFields(check, said.getValue().at("/report/checks/0"));
                    }
                    assertThat(now).isEqualTo(said.getValue());
                }
            }
            JsonNode queued =
                    new Api(room.url(""), token).report(answers.path("queued").asText());
            assertThat(queued.path("score").asInt()).isEqualTo(100);
            assertThat(marks(storage)).contains("0412,王小美,45,40,80", "0413,陳俊,100,0,", "0414,Ann Lee,,100,75");

            Client mei = signIn(room, "0412", answers);
            assertThat(Client.code(mei.page("/exercises/dice-roller"))).contains("// 還沒寫完");
            assertThat(mei.page("/exercises/bank-account").text()).contains("金額是 0 的時候呢？");

            Client teacher = signIn(room, "teacher", answers);
            assertThat(room.stores().serverAccounts().administrators())
                    .extracting(ServerAccount::login)
                    .containsExactly("teacher");
            assertThat(teacher.page("/classes/main/staff/gradebook").text()).contains("王小美");
            Document rules = teacher.page("/staff/exercises/score-report/rules");
            assertThat(rules.select("#rules input").eachAttr("value"))
                    .contains("Asia/Taipei", "2026-12-01T08:00", "2026-12-28T23:59", "2027-01-15T23:59", "10", "3");
            assertThat(teacher.page("/staff/audit?lang=zh-TW").text()).contains("口試", "2027-01-05 23:59", "林老師");
            assertThat(List.of(mean(teacher), mean(teacher))).containsOnly("75.0");
            Document regrade = teacher.page("/staff/exercises/score-report/regrade?lang=en");
            assertThat(regrade.text()).contains("45 / 100", "27 / 100");
            teacher.press(regrade, "button:containsOwn(Accept)");
            assertThat(marks(storage)).contains("0412,王小美,27,40,80", "0413,陳俊,100,0,");
            assertThat(List.of(mean(teacher), mean(teacher))).containsOnly("65.0");
            List<String> outlines = room.database()
                    .read(handle -> handle.select(
                                    "SELECT outline FROM submission_with_result WHERE exercise = 'score-report' AND outline IS NOT NULL")
                            .mapTo(String.class)
                            .list());
            assertThat(outlines).hasSize(2);
        }
    }

    /** The first opening gives the release's results their outlines, and the second goes by those. */
    private static String mean(Client teacher) throws IOException {
        return teacher.page("/staff/exercises/score-report")
                .expectFirst(".numbers dd")
                .text();
    }

    /** A report and its checks may gain fields. */
    private static void dropNewFields(JsonNode now, JsonNode then) {
        ((ObjectNode) now).retain(then.propertyStream().map(Map.Entry::getKey).toList());
    }

    private static Client signIn(TestClassroom room, String login, JsonNode answers) throws IOException {
        Client client = room.stranger();
        client.post(
                "/sign-in", "login", login, "password", answers.path("password").asText());
        return client;
    }

    private List<String> marks(TestDatabase storage) {
        return qilab(storage.after("gradebook", "--course", course)).lines().toList();
    }

    private static String qilab(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                arguments, new PrintWriter(out), new PrintWriter(err), RestoreCommand.class, GradebookCommand.class);
        assertThat(status).as("%s%s", out, err).isZero();
        return out.toString();
    }
}
