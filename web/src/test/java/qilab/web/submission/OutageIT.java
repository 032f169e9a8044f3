package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static qilab.web.SmallCourse.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.jsoup.Connection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestDatabase;
import qilab.web.TestPostgres;

/** The packaged server, while the machine under it fails. */
@Timeout(600)
class OutageIT {
    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();
    private SmallCourse course;

    @BeforeEach
    void makeCourse() throws IOException {
        course = SmallCourse.in(folder);
    }

    @AfterEach
    void stop() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void aCacheThatIsRemovedWithTheRunningJarIsRebuilt() throws IOException {
        Path jar =
                Files.createDirectories(folder.resolve("cache/launcher/copy")).resolve("qilab.jar");
        Files.copy(Path.of("target/qilab.jar"), jar);
        Processes.Running server = serve("", jar, "--data", "data");
        Client client = new Client(server.origin());
        assertThat(client.grade("twice", RIGHT).path("score").asInt()).isEqualTo(10);

        server.process().descendants().forEach(ProcessHandle::destroyForcibly);
        Path removed = Files.move(folder.resolve("cache"), folder.resolve("removed"));
        PathUtils.deleteDirectory(removed.resolve("launcher"));

        assertThat(client.grade("pair", RIGHT).path("score").asInt()).isEqualTo(10);
        assertThat(client.status("/health")).isEqualTo(200);
        assertThat(server.output()).doesNotContain("ERROR");
    }

    @Test
    void aTemporaryFolderWithNoexecIsNamedAndNoBackupIsAdvised() throws IOException {
        Processes.Running server =
                serve(mounting("temporary", "noexec"), Path.of("target/qilab.jar"), "--data", "data");

        assertThat(server.endingWith(2))
                .hasLineCount(1)
                .contains("native library", "temporary", "noexec")
                .doesNotContain("backup");
    }

    @Test
    void aFullDiskIsNamedOnce() throws IOException {
        String token = student(new TestDatabase(folder.resolve("before"), null));
        Processes.Running server = serve(
                mounting("data", "size=1m") + "cp before/qilab.db data && ",
                Path.of("target/qilab.jar"),
                "--classroom",
                "--data",
                "data");
        Api mei = new Api(server.origin(), token);
        List<Api.Answer> refused = new ArrayList<>();
        for (int i = 0; refused.size() < 10; i++) {
            assertThat(i).as("hand-ins that fit").isLessThan(200);
            Api.Answer answer = mei.post("twice", Map.of("source", RIGHT + "//" + (i + " ").repeat(10_000)));
            if (answer.status() == 503) {
                refused.add(answer);
            }
        }

        assertThat(refused)
                .allSatisfy(answer ->
                        assertThat(answer.json().path("error").asText()).contains("disk is full"));
        assertThat(server.output()).containsOnlyOnce("SQLITE_FULL").doesNotContain("\tat ");
    }

    @Test
    void aDatabaseThatIsDownIsNamedOnceAndHealthSaysSo() throws IOException {
        TestDatabase storage = TestDatabase.Kind.POSTGRESQL.in(folder);
        String token = student(storage);
        Processes.Running server = serve("", Path.of("target/qilab.jar"), "--classroom", "--db", storage.url());
        Api mei = new Api(server.origin(), token);

        TestPostgres.setReachable(storage.url(), false);

        for (int i = 0; i < 2; i++) {
            assertThat(mei.post("twice", Map.of("source", RIGHT))
                            .json()
                            .path("error")
                            .asText())
                    .contains("cannot be reached")
                    .doesNotContain("disk", "null");
        }
        assertThat(new Client(server.origin()).status("/health")).isEqualTo(503);
        Connection.Response ready =
                new Client(server.origin()).request("/ready").execute();
        assertThat(ready.statusCode()).isEqualTo(503);
        assertThat(Client.json(ready).path("error").asText()).contains("cannot be reached");
        assertThat(server.output()).containsOnlyOnce("not currently accepting").doesNotContain("\tat ");
    }

    private static String student(TestDatabase storage) {
        try (Ledger ledger = new Ledger(storage.open())) {
            return ledger.student("001");
        }
    }

    /** Shell commands that give the server a file system of its own. */
    private String mounting(String name, String options) throws IOException {
        boolean possible = new ProcessBuilder("sh", "-c", "unshare -rm true")
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                == 0;
        assumeTrue(possible || System.getenv("CI") != null, "This machine has no user namespaces");
        return "mkdir -p " + name + " && mount -t tmpfs -o " + options + " none " + name + " && ";
    }

    private Processes.Running serve(String before, Path jar, String... options) throws IOException {
        List<String> command = new ArrayList<>(
                before.isEmpty() ? List.of() : List.of("unshare", "-rm", "sh", "-c", before + "exec \"$@\"", "sh"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("temporary")),
                "-jar",
                jar.toAbsolutePath().toString()));
        command.addAll(List.of(
                "serve",
                "--port",
                "0",
                "--lang",
                "en",
                "--course",
                course.root().toString()));
        command.addAll(List.of(options));
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        if (jar.startsWith(folder)) {
            builder.environment().put("QILAB_CACHE", folder.resolve("cache").toString());
        }
        started.add(builder.start());
        return new Processes.Running(started.get(started.size() - 1), log);
    }
}
