package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static qilab.web.SmallCourse.RIGHT;
import static qilab.web.SmallCourse.WRONG;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qilab.web.SmallCourse;
import qilab.web.TestDatabase;

/** The classroom as processes of the packaged jar, which are killed and starved. */
@Timeout(400)
class DurabilityIT {
    private static final String SLOW =
            SmallCourse.answer("try { Thread.sleep(1000); } catch (InterruptedException e) { } return n + n;");

    @TempDir
    Path folder;

    private SmallCourse course;
    private Processes processes;

    @BeforeEach
    void prepare() throws IOException {
        course = SmallCourse.in(folder);
        processes = new Processes(folder);
    }

    @AfterEach
    void kill() {
        processes.close();
    }

    @Test
    void everyReceiptOutlivesAKillAndCountsOnce() throws IOException {
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        String token;
        try (Ledger ledger = new Ledger(storage.open())) {
            token = ledger.student("001");
        }
        Processes.Running first = serve(storage);
        Api before = new Api(first.origin(), token);
        List<String> receipts = new CopyOnWriteArrayList<>(List.of(before.handIn("twice", SLOW)));
        Api.await(() -> before.get(receipts.get(0)).state().equals("running"));
        CompletableFuture<Void> stream = CompletableFuture.runAsync(() -> {
            while (true) {
                receipts.add(before.handIn("twice", RIGHT));
            }
        });
        Api.await(() -> receipts.size() > 3);
        first.kill();
        assertThatThrownBy(stream::join).hasCauseInstanceOf(UncheckedIOException.class);

        Api after = new Api(serve(storage).origin(), token);
        assertThat(receipts)
                .allSatisfy(
                        id -> assertThat(after.report(id).path("score").asInt()).isEqualTo(10));
        try (Ledger ledger = new Ledger(storage.open())) {
            Api.await(() -> ledger.count("scheduled_tasks") == 0);
            assertThat(ledger.count("result"))
                    .isEqualTo(ledger.count("submission"))
                    .isBetween(receipts.size(), receipts.size() + 1);
        }
    }

    @Test
    void workersShareAFairQueueTakeOverFromTheDeadAndKeepToTheServersCourse() throws IOException {
        TestDatabase storage = TestDatabase.Kind.POSTGRESQL.in(folder);
        String origin = serve(storage, "--jobs=0").origin();
        try (Ledger ledger = new Ledger(storage.open())) {
            Api flooder = new Api(origin, ledger.student("001"));
            Api mei = new Api(origin, ledger.student("002"));
            String orphan = flooder.handIn("twice", SLOW);
            Processes.Running doomed = worker(storage, course);
            Api.await(() -> flooder.get(orphan).state().equals("running"));
            doomed.kill();
            List<String> flood = Stream.generate(() -> flooder.handIn("twice", WRONG))
                    .limit(6)
                    .toList();
            String single = mei.handIn("twice", RIGHT);
            assertThat(mei.get(single).json().path("place").asInt()).isEqualTo(1);
            assertThat(flooder.get(flood.get(5)).json().path("place").asInt()).isEqualTo(7);

            SmallCourse copy = SmallCourse.in(folder.resolve("copy"));
            Processes.Running heir = worker(storage, copy);
            assertThat(flooder.report(orphan).path("score").asInt()).isEqualTo(10);
            flood.forEach(flooder::report);
            assertThat(ledger.count("result WHERE graded_at < (SELECT graded_at FROM result WHERE submission_id = '"
                            + single + "')"))
                    .as("only the job that was taken together with it")
                    .isLessThanOrEqualTo(1);

            course.write("solutions/twice/checks/More.java", "class More {}");
            String later = mei.handIn("twice", RIGHT);
            assertThat(heir.endingWith(2)).contains("differs from the server's in twice");
            assertThat(worker(storage, copy).endingWith(2)).contains("differs from the server's in twice");
            assertThat(mei.get(later).state()).isEqualTo("queued");
            assertThat(ledger.count("scheduled_tasks WHERE consecutive_failures > 0"))
                    .isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWorkerMayStartBeforeTheServerEverHas(TestDatabase.Kind kind) throws IOException {
        TestDatabase storage = kind.in(folder.resolve("data"));
        worker(storage, course).saying("No classroom has used").saying("Grading.");
        String origin = serve(storage, "--jobs=0").origin();

        try (Ledger ledger = new Ledger(storage.open())) {
            Api mei = new Api(origin, ledger.student("001"));
            assertThat(mei.report(mei.handIn("twice", RIGHT)).path("score").asInt())
                    .isEqualTo(10);
        }
    }

    @Test
    void submitSucceedsOnceThereIsAReceiptThoughTheReportNeverComes() throws IOException {
        TestDatabase storage = TestDatabase.Kind.SQLITE.in(folder.resolve("data"));
        Processes.Running server = serve(storage, "--jobs=0");
        String origin = server.origin();
        try (Ledger ledger = new Ledger(storage.open())) {
            Path answer = Files.writeString(folder.resolve("Twice.java"), RIGHT);
            Processes.Running submit = processes.start(
                    Map.of("QILAB_TOKEN", ledger.student("001"), "TZ", "Asia/Taipei"),
                    "submit",
                    "twice",
                    answer.toString(),
                    "--server",
                    origin,
                    "--wait");
            submit.saying("Receipt: ");
            server.kill();

            assertThat(submit.endingWith(0)).contains("(Asia/Taipei)", "Your work is handed in");
        }
    }

    @Test
    void aDiskThatTakesNoMoreGivesAnErrorAndSubmitWorksAgainAfterwards() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/prlimit")) || System.getenv("CI") != null, "It needs prlimit");
        TestDatabase storage = TestDatabase.Kind.SQLITE.in(folder.resolve("data"));
        Processes.Running server = serve(storage);
        String origin = server.origin();
        try (Ledger ledger = new Ledger(storage.open())) {
            Map<String, String> token = Map.of("QILAB_TOKEN", ledger.student("001"));
            Path project = Files.createDirectories(folder.resolve("我的 作業/src")).getParent();
            Files.writeString(project.resolve("src/Twice.java"), SmallCourse.answer("return n * Two.TWO;"));
            Files.writeString(project.resolve("src/Two.java"), "class Two { static final int TWO = 2; }");
            String[] submit = {"submit", "twice", project.toString(), "--server", origin + "/", "--wait"};

            limitFiles(server, "1");
            assertThat(processes.start(token, submit).endingWith(3))
                    .contains("nothing was saved")
                    .doesNotContain("Receipt");
            assertThat(ledger.count("submission")).isZero();

            limitFiles(server, "unlimited");
            assertThat(processes.start(token, submit).endingWith(0)).contains("attempt 1", "Receipt: ", "10/10");
            assertThat(processes.start(Map.of("QILAB_TOKEN", "old"), submit).endingWith(2))
                    .contains("token");
        }
    }

    private static void limitFiles(Processes.Running server, String bytes) throws Exception {
        assertThat(new ProcessBuilder(
                                "/usr/bin/prlimit", "--pid=" + server.process().pid(), "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }

    private Processes.Running serve(TestDatabase storage) throws IOException {
        return serve(storage, "--jobs=1");
    }

    private Processes.Running serve(TestDatabase storage, String jobs) throws IOException {
        return processes.start(storage.after("serve", "--classroom", "--port=0", jobs, "--course=" + course.root()));
    }

    private Processes.Running worker(TestDatabase storage, SmallCourse own) throws IOException {
        return processes.start(storage.after("worker", "--jobs=1", "--course=" + own.root()));
    }
}
