package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Connection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.BusyGrader;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.db.QueuedJob;
import qilab.web.http.Role;

class FairQueueTest {
    private static final String SLOW_BUT_RIGHT = SmallCourse.answer(
            "try { Thread.sleep(n == 0 ? 1200 : 0); } catch (InterruptedException e) { } return n + n;");
    private static final String RUNNING = "/exercises/twice/running?run=";

    @TempDir
    Path folder;

    private TestClassroom room;

    @BeforeEach
    void open() throws IOException {
        SmallCourse course = SmallCourse.in(folder);
        // Sleep is real only with threads.
        course.add("twice", "title: Twice\nallow: [threads]");
        room = new TestClassroom(folder, course);
    }

    @AfterEach
    void close() {
        room.close();
    }

    @Test
    void aRightAnswerOvertakesSlowOnesWhichKeepTheirMarksAndTheirPlaceAmongAttempts() {
        Api slow = api("001");
        Api other = api("002");
        List<String> ids;
        try (BusyGrader busy = new BusyGrader()) {
            ids = List.of(slow.handIn("twice", SLOW_BUT_RIGHT), other.handIn("twice", SLOW_BUT_RIGHT));
            busy.awaitWaiting(2);
            api("003").handIn("twice", SmallCourse.RIGHT);
            slow.handIn("twice", SmallCourse.WRONG);
        }
        Ledger ledger = new Ledger(room.database());
        Api.await(
                () -> ledger.count("result") == 4 && ledger.count("slow_tasks") + ledger.count("scheduled_tasks") == 0);

        assertThat(slow.report(ids.get(0)).path("score").asInt()).isEqualTo(10);
        assertThat(other.report(ids.get(1)).path("score").asInt()).isEqualTo(10);
        assertThat(slow.get(ids.get(0)).json().path("attempt").asInt()).isEqualTo(1);
        assertThat(ledger.count("submission_with_result WHERE number = 2 AND score = 4"))
                .isEqualTo(1);
        List<String> inOrder = room.database()
                .read(handle -> handle.select("SELECT submission_id FROM result ORDER BY graded_at")
                        .mapTo(String.class)
                        .list());
        assertThat(inOrder.get(3)).isIn(ids);
    }

    @Test
    void theSlowLaneStandsBehindTheFirstAndOutlivesARestart() {
        Api mei = api("001");
        String id;
        try (BusyGrader busy = new BusyGrader()) {
            id = mei.handIn("twice", SmallCourse.RIGHT);
            busy.awaitWaiting(1);
            room.close();
        }
        try (Ledger ledger = new Ledger(room.storage.open())) {
            QueuedJob job = new QueuedJob(HandInStore.JOB, id);
            int place = ledger.database().write(handle -> {
                job.moveToSlowLane(handle);
                new QueuedJob(HandInStore.JOB, "later").enqueue(handle, -5);
                return job.place(handle);
            });
            assertThat(place).isEqualTo(2);
            assertThat(ledger.count("slow_tasks WHERE NOT picked AND COALESCE(consecutive_failures, 0) = 0"))
                    .isEqualTo(1);
        }
        room.start();

        assertThat(mei.report(id).path("score").asInt()).isEqualTo(10);
    }

    @Test
    void aRunThatWaitsTellsItsOwnerItsPlaceAndThenItsOutput() throws IOException {
        Client mei = room.student("001", "美");
        Client hao = room.student("002", "豪");
        String run;
        try (BusyGrader busy = new BusyGrader()) {
            JsonNode first = run(hao, "while (true) {}");
            busy.awaitWaiting(1);
            run = run(mei, "System.out.print(6 * 7);").path("run").asText();
            busy.awaitWaiting(2);

            assertThat(follow(mei, run).path("place").asInt()).isEqualTo(2);
            assertThat(hao.status(RUNNING + run)).isEqualTo(404);
            assertThat(run(mei, "").path("error").asText()).contains("still running");
            hao.post("/exercises/twice/stop", "csrf", hao.formToken());
            assertThat(end(hao, first.path("run").asText())).contains("You stopped the program");
        }
        assertThat(end(mei, run)).contains("42");
        assertThat(mei.status(RUNNING + run)).isEqualTo(404);
    }

    private static JsonNode run(Client student, String main) throws IOException {
        return json(student.pressing(
                        Client.type(student.page("/exercises/twice"), SmallCourse.withMain(main)), "[data-action=run]")
                .header("Prefer", "respond-async"));
    }

    private static JsonNode follow(Client student, String run) throws IOException {
        return json(student.request(RUNNING + run));
    }

    private static String end(Client student, String run) throws IOException {
        JsonNode reply = follow(student, run);
        while (reply.has("run")) {
            reply = follow(student, run);
        }
        return reply.path("output").asText();
    }

    private static JsonNode json(Connection request) throws IOException {
        return Client.json(request.header("Accept", "application/json").execute());
    }

    private Api api(String login) {
        return new Api(room.url(""), room.token(room.account(Role.STUDENT, login, "學生")));
    }
}
