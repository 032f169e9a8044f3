package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.jsoup.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.web.Client;
import qilab.web.TestDatabase;
import qilab.web.account.CredentialKind;
import qilab.web.account.Sessions;
import qilab.web.http.Role;

/** A right answer behind 20 students' endless loops, on a server with two turns. See docs/speed.md. */
class FairQueueBenchmark {
    private static final int LOOPS = Integer.getInteger("qilab.loops", 20);
    private static final int WARM_UP = 3;
    private static final Exercise EXERCISE = Course.builtIn().exercise("banqi-shuffle");
    private static final String RIGHT = EXERCISE.solution().reference().get(0).text();
    private static final String SPIN = "for (int spin = 0; spin >= 0; ) { spin = 1; }";

    @TempDir
    Path folder;

    /** With {@code -Dqilab.database=POSTGRESQL}, a worker process grades. */
    @Test
    void handingIn() throws IOException {
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        try (Ledger ledger = new Ledger(storage.open());
                Processes processes = new Processes(folder)) {
            String origin = processes
                    .start(storage.after(
                            "serve", "--classroom", "--port=0", "--jobs=" + (storage.url() == null ? 2 : 0)))
                    .origin();
            if (storage.url() != null) {
                processes.start(storage.after("worker")).saying("Grading");
            }
            List<Api> students = IntStream.rangeClosed(0, LOOPS)
                    .mapToObj(i -> new Api(origin, ledger.student("s" + i)))
                    .toList();
            Api last = students.get(LOOPS);
            IntStream.range(0, WARM_UP).forEach(i -> last.report(last.handIn(EXERCISE.id(), RIGHT)));
            String endless = RIGHT.replaceFirst("(void swap\\([^)]*\\) \\{)", "$1" + SPIN);

            long start = System.nanoTime();
            students.subList(0, LOOPS).forEach(student -> student.handIn(EXERCISE.id(), endless));
            long sent = System.nanoTime();
            assertThat(last.report(last.handIn(EXERCISE.id(), RIGHT))
                            .path("score")
                            .asInt())
                    .isEqualTo(100);
            double waited = seconds(sent);
            long overtaken = WARM_UP + LOOPS + 1 - ledger.count("result");
            for (int done = 0; done < WARM_UP + LOOPS + 1; done = ledger.count("result")) {
                int before = done;
                Api.await(() -> ledger.count("result") > before);
            }

            assertThat(ledger.count("result WHERE status = 'graded' AND NOT full_marks"))
                    .isEqualTo(LOOPS);
            print("A right answer", overtaken, waited, seconds(start));
        }
    }

    @Test
    void running() throws Exception {
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        ExecutorService threads = Executors.newCachedThreadPool();
        try (Ledger ledger = new Ledger(storage.open());
                Processes processes = new Processes(folder)) {
            String origin = processes
                    .start(storage.after("serve", "--classroom", "--port=0"))
                    .origin();
            List<Callable<Double>> endless = new ArrayList<>();
            for (int i = 0; i < LOOPS; i++) {
                endless.add(run(ledger, origin, "s" + i, SPIN, "5 s"));
            }
            run(ledger, origin, "early", "System.out.print(6 * 7);", "42").call();
            Callable<Double> quick = run(ledger, origin, "last", "System.out.print(6 * 7);", "42");

            long start = System.nanoTime();
            List<Future<Double>> loops = endless.stream().map(threads::submit).toList();
            Api.await(() -> ledger.count("draft") > LOOPS);
            long sent = System.nanoTime();
            double longest = quick.call();
            double waited = seconds(sent);
            long overtaken = loops.stream().filter(loop -> !loop.isDone()).count();
            for (Future<Double> loop : loops) {
                longest = Math.max(longest, loop.get());
            }

            print("A short Run", overtaken, waited, seconds(start));
            System.out.printf(Locale.ROOT, "The longest request took %.1f s%n", longest);
        } finally {
            threads.shutdownNow();
        }
    }

    /** Runs as the page does, and gives the seconds that its longest request took. */
    private static Callable<Double> run(Ledger ledger, String origin, String login, String main, String expected)
            throws IOException {
        Client student = new Client(origin)
                .withCookie(Sessions.COOKIE, ledger.issue(CredentialKind.SESSION, ledger.account(Role.STUDENT, login)));
        String page = "/exercises/" + EXERCISE.id();
        String code = "class Banqi { public static void main(String[] args) { " + main + " } }";
        Connection first = student.pressing(Client.type(student.page(page), code), "[data-action=run]");
        return () -> {
            double longest = 0;
            Connection request = first.header("Prefer", "respond-async");
            while (true) {
                long start = System.nanoTime();
                JsonNode reply =
                        Client.json(request.header("Accept", "application/json").execute());
                longest = Math.max(longest, seconds(start));
                if (!reply.has("run")) {
                    assertThat(reply.path("output").asText()).contains(expected);
                    return longest;
                }
                request = student.request(
                        page + "/running?run=" + reply.path("run").asText());
            }
        };
    }

    private static void print(String what, long overtaken, double waited, double all) {
        System.out.printf(
                Locale.ROOT,
                "%s overtook %d of %d loops and waited %.1f s; all took %.1f s; ratio %.2f%n",
                what,
                overtaken,
                LOOPS,
                waited,
                all,
                waited / all);
    }

    private static double seconds(long since) {
        return (double) Duration.ofNanos(System.nanoTime() - since).toMillis() / 1000;
    }
}
