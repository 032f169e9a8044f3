package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jsoup.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.sandbox.Sandbox;
import qilab.web.BusyGrader;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.TestClock;
import qilab.web.TestDatabase;
import qilab.web.TestSite;
import qilab.web.classes.CourseShelf;
import qilab.web.gradebook.School;
import qilab.web.http.HttpServer;
import qilab.web.http.ListenAddress;
import qilab.web.http.Role;
import qilab.web.monitoring.GradingProbe;
import qilab.web.monitoring.WorkerProofs;
import qilab.web.site.CourseSite;
import qilab.web.site.Stores;

class MonitoringTest {
    @TempDir
    Path folder;

    @Test
    void metricsFollowTheQueueWhichMakesNoBusyServerUnready() throws IOException {
        try (TestClassroom room = new TestClassroom(folder, SmallCourse.in(folder))) {
            String account = room.account(Role.STUDENT, "001", "美").id();
            Api mei = new Api(room.url(""), room.token(room.account(Role.STUDENT, "001", "美")));
            room.stores().submissions().add(account, List.of(), room.clock.instant(), School.graderError("last"));
            List<String> ids;
            try (BusyGrader busy = new BusyGrader()) {
                ids = List.of(
                        mei.handIn("twice", SmallCourse.RIGHT),
                        mei.handIn("twice", SmallCourse.WRONG),
                        mei.handIn("twice", "class Twice {"));
                busy.awaitWaiting(2);
                room.clock.advance(Duration.ofHours(1));

                Map<String, Double> waiting = metrics(room);
                assertThat(waiting)
                        .containsEntry("qilab_queue_length{lane=\"quick\"}", 1.0)
                        .containsEntry("qilab_queue_length{lane=\"slow\"}", 0.0)
                        .containsEntry("qilab_queue_taken", 2.0);
                assertThat(waiting.get("qilab_queue_oldest_seconds")).isBetween(3600.0, 7200.0);
                assertThat(readiness(room.stranger())).isEqualTo("200 ready");
            }
            ids.forEach(mei::report);

            Map<String, Double> done = metrics(room);
            assertThat(done)
                    .containsEntry("qilab_gradings_total{kind=\"hand-in\",status=\"graded\"}", 2.0)
                    .containsEntry("qilab_gradings_total{kind=\"hand-in\",status=\"compile-error\"}", 1.0)
                    .containsEntry("qilab_grader_errors_total", 1.0)
                    .containsEntry("qilab_wait_seconds_count", 4.0);
            assertThat(done.get("qilab_wait_seconds_sum")).isBetween(3 * 3600.0, 4 * 3600.0);
            assertThat(room.instructor().status("/metrics")).isEqualTo(401);
            assertThat(scrape(room.stranger(), mei.token()).statusCode()).isEqualTo(401);
        }
    }

    @Test
    void aServerThatGradesNothingIsReadyWhileAWorkerProvesThatItGrades() throws IOException {
        TestClock clock = new TestClock();
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        try (HttpServer server = new HttpServer(ListenAddress.of("127.0.0.1", 0));
                CourseSite site = serve(server, storage, TestSite.GRADER, clock, 0);
                Ledger ledger = new Ledger(storage.open())) {
            Client operator = new Client(server.origin());
            QueueFiguresStore figures = new Stores(ledger.database(), clock).queueFigures();
            assertThat(site.setupPaths()).hasSize(1);
            assertThat(readiness(operator)).isEqualTo("503 no-worker");
            assertThat(scrape(operator, "").statusCode()).isEqualTo(404);

            try (WorkerProofs worker = new WorkerProofs()) {
                worker.start(new GradingProbe(TestSite.GRADER, clock), figures);
                Api.await(() -> figures.sinceAWorkerGraded().isPresent());
            }
            assertThat(readiness(operator)).isEqualTo("200 ready");
            clock.advance(Duration.ofMinutes(2));
            assertThat(readiness(operator)).isEqualTo("503 no-worker");
        }
    }

    @Test
    void aServerWhoseGraderFailsIsHealthyButNotReady() throws IOException {
        Cache cache = Cache.forUser();
        Grader broken = new Grader(cache, 1, new Sandbox(cache, 0, Optional.empty(), Duration.ofSeconds(60)));
        broken.isolation();
        broken.close();
        try (HttpServer server = new HttpServer(ListenAddress.of("127.0.0.1", 0));
                CourseSite site = serve(server, TestDatabase.in(folder.resolve("data")), broken, new TestClock(), 1)) {
            assertThat(site.setupPaths()).hasSize(1);
            assertThat(new Client(server.origin()).status("/health")).isEqualTo(200);
            assertThat(readiness(new Client(server.origin()))).isEqualTo("503 grading-fails");
        }
    }

    private static CourseSite serve(HttpServer server, TestDatabase storage, Grader grader, TestClock clock, int jobs) {
        Cache cache = Cache.forUser();
        CourseSite site =
                CourseSite.classroom(new CourseShelf(cache), grader, new GradingQueue(1), storage.open(), clock, jobs);
        site.serve(server, cache, Locale.ENGLISH, List.of(), "");
        return site;
    }

    private static String readiness(Client operator) throws IOException {
        Connection.Response answer = operator.request("/ready").execute();
        return answer.statusCode() + " " + Client.json(answer).path("status").asText();
    }

    private static Connection.Response scrape(Client operator, String token) throws IOException {
        return operator.request("/metrics")
                .header("Authorization", "Bearer " + token)
                .execute()
                .readFully();
    }

    private static Map<String, Double> metrics(TestClassroom room) throws IOException {
        return scrape(room.stranger(), TestClassroom.METRICS_TOKEN)
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" "))
                .collect(Collectors.toMap(words -> words[0], words -> Double.valueOf(words[1])));
    }
}
