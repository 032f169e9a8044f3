package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestDatabase;
import qilab.web.account.CredentialKind;
import qilab.web.account.Sessions;
import qilab.web.http.Role;

/** The deadline rush. The build runs it only when asked; docs/deployment.md has the command and the figures. */
class RushBenchmark {
    private static final int STUDENTS = 300;
    private static final int RUSH_MILLIS = 10_000;
    private static final Exercise EXERCISE = Course.builtIn().exercise("banqi-shuffle");

    @TempDir
    Path folder;

    @Test
    void oneServerOnSqlite() throws Exception {
        rush(TestDatabase.Kind.SQLITE.in(folder.resolve("data")), 0);
    }

    @Test
    void twoWorkersOnPostgresqlOfWhichOneIsKilled() throws Exception {
        rush(TestDatabase.Kind.POSTGRESQL.in(folder), 2);
    }

    @Test
    void gradebookOfALargeCourse() throws Exception {
        SmallCourse course = SmallCourse.in(folder);
        for (int i = 4; i <= 15; i++) {
            course.add("more-" + i, "title: More " + i + "\norder: " + i);
        }
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        try (Ledger ledger = new Ledger(storage.open());
                Processes processes = new Processes(folder)) {
            IntStream.range(0, 3000).forEach(i -> ledger.account(Role.STUDENT, "s" + i));
            for (String exercise : Course.at(course.root()).ids()) {
                for (int number = 1; number <= 3; number++) {
                    Object[] attempt = {exercise + number, exercise, number, "x".repeat(1500)};
                    ledger.database()
                            .write(handle -> handle.execute(
                                    "INSERT INTO submission (class_id, id, account_id, exercise, number, received_at, sources)"
                                            + " SELECT 'first', id || ?, id, ?, ?, 0, ? FROM account",
                                    attempt));
                }
            }
            ledger.database()
                    .write(
                            handle -> handle.execute(
                                    "INSERT INTO result (class_id, submission_id, status, score, max_score, full_marks, graded_at, report)"
                                            + " SELECT class_id, id, 'graded', 3 * number, 10, FALSE, 0, sources FROM submission"));
            String session = ledger.issue(CredentialKind.SESSION, ledger.account(Role.INSTRUCTOR, "teacher"));
            String origin = processes
                    .start(storage.after("serve", "--classroom", "--port=0", "--course=" + course.root()))
                    .origin();
            Client teacher = new Client(origin).withCookie(Sessions.COOKIE, session);
            teacher.page("/");
            List<Long> millis = Stream.generate(() -> open(teacher, "/staff/gradebook"))
                    .limit(6)
                    .toList();
            assertThat(teacher.page("/staff/gradebook").text()).contains("學生 s0");
            System.out.println("Gradebook over " + ledger.count("result") + " results, each opening in ms: " + millis);
        }
    }

    @Test
    void receiptsDuringARegradeOf15000() throws Exception {
        SmallCourse course = SmallCourse.in(folder);
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        try (Ledger ledger = new Ledger(storage.open());
                Processes processes = new Processes(folder)) {
            IntStream.range(0, 3000).forEach(i -> ledger.account(Role.STUDENT, "s" + i));
            String report = "x".repeat(6000);
            ledger.database().write(handle -> {
                IntStream.rangeClosed(1, 5)
                        .forEach(number -> handle.execute(
                                "INSERT INTO submission (class_id, id, account_id, exercise, number, received_at, sources)"
                                        + " SELECT 'first', id || ?, id, 'twice', ?, 0, ? FROM account",
                                "-" + number,
                                number,
                                "x".repeat(1500)));
                return handle.execute(
                        "INSERT INTO result SELECT class_id, id, 'graded', 4, 10, FALSE, 0, ?, 4, 10, NULL FROM submission",
                        report);
            });
            String session = ledger.issue(CredentialKind.SESSION, ledger.account(Role.INSTRUCTOR, "teacher"));
            String origin = processes
                    .start(storage.after("serve", "--classroom", "--port=0", "--jobs=0", "--course=" + course.root()))
                    .origin();
            Client teacher = new Client(origin).withCookie(Sessions.COOKIE, session);
            Api student = new Api(origin, ledger.student("waiting"));
            String path = "/staff/exercises/twice/regrade";
            IntStream.range(0, 20).forEach(i -> student.handIn("last", SmallCourse.RIGHT));

            handInDuring("Nothing", student, () -> {
                Thread.sleep(5000);
                return "";
            });
            Document empty = teacher.page(path);
            handInDuring("Starting", student, () -> teacher.press(empty, "#start"));
            ledger.database()
                    .write(handle -> handle.execute(
                            "UPDATE regraded SET status = 'graded', score = 10, max_score = 10, full_marks = TRUE, graded_at = 1,"
                                    + " report = ?, shown_score = 10, shown_max_score = 10, fingerprint = ?",
                            "y" + report,
                            Course.at(course.root()).exercise("twice").fingerprint()));
            Document preview = teacher.page(path);
            handInDuring("Accepting", student, () -> teacher.press(preview, "#accept"));
            assertThat(ledger.count("result WHERE full_marks")).isEqualTo(15_000);
        }
    }

    private static void handInDuring(String name, Api student, Callable<?> step) throws Exception {
        FutureTask<?> running = new FutureTask<>(step);
        long start = System.nanoTime();
        new Thread(running).start();
        List<Long> receipts = new ArrayList<>();
        do {
            long sent = System.nanoTime();
            student.handIn("last", SmallCourse.RIGHT);
            receipts.add(since(sent));
            Thread.sleep(50);
        } while (!running.isDone());
        running.get();
        System.out.println(
                name + " took " + since(start) + " ms; " + receipts.size() + " receipts: " + spread(receipts));
    }

    private void rush(TestDatabase storage, int workers) throws Exception {
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(STUDENTS);
        try (Ledger ledger = new Ledger(storage.open());
                Processes processes = new Processes(folder)) {
            List<String> tokens = IntStream.rangeClosed(0, STUDENTS)
                    .mapToObj(i -> ledger.student("s" + i))
                    .toList();
            String origin = processes
                    .start(storage.after("serve", "--classroom", "--port=0", "--jobs=" + (workers == 0 ? 2 : 0)))
                    .origin();
            List<Processes.Running> grading = new ArrayList<>();
            while (grading.size() < workers) {
                grading.add(processes.start(storage.after("worker")).saying("Grading"));
            }
            Client reader = new Client(origin)
                    .withCookie(
                            Sessions.COOKIE,
                            ledger.issue(CredentialKind.SESSION, ledger.account(Role.STUDENT, "reader")));
            Api early = new Api(origin, tokens.get(STUDENTS));
            IntStream.rangeClosed(1, 10)
                    .mapToObj(i -> early.handIn(EXERCISE.id(), answer(STUDENTS + i)))
                    .toList()
                    .forEach(early::report);
            String page = "/exercises/" + EXERCISE.id();
            open(reader, page);

            long start = System.nanoTime();
            List<ScheduledFuture<Long>> receipts = new ArrayList<>();
            for (int i = 0; i < STUDENTS; i++) {
                Api student = new Api(origin, tokens.get(i));
                String source = answer(i);
                long due = (long) i * RUSH_MILLIS / STUDENTS;
                receipts.add(threads.schedule(
                        () -> {
                            student.handIn(EXERCISE.id(), source);
                            return since(start) - due;
                        },
                        due - since(start),
                        TimeUnit.MILLISECONDS));
            }
            List<Long> pages = new ArrayList<>();
            for (int graded = 0; graded < STUDENTS && since(start) < 900_000; graded = ledger.count("result") - 10) {
                if (graded >= STUDENTS / 2 && grading.size() == 2) {
                    grading.remove(0).kill();
                }
                pages.add(open(reader, page));
                Thread.sleep(500);
            }
            long all = since(start);
            List<Long> acknowledged = new ArrayList<>();
            for (ScheduledFuture<Long> receipt : receipts) {
                acknowledged.add(receipt.get());
            }
            assertThat(ledger.count("result WHERE full_marks"))
                    .isEqualTo(ledger.count("submission"))
                    .isEqualTo(STUDENTS + 10);
            System.out.println(workers + " workers: none lost; receipts " + spread(acknowledged) + "; pages "
                    + spread(pages) + "; all graded after " + all + " ms");
        } finally {
            threads.shutdownNow();
        }
    }

    /** Right, and unlike every other, so that nothing remembered from one grading can help another. */
    private static String answer(int number) {
        String reference = EXERCISE.solution().reference().get(0).text();
        return reference.substring(0, reference.lastIndexOf('}')) + "static int copy() { return " + number + "; }\n}\n";
    }

    private static long open(Client client, String path) {
        long start = System.nanoTime();
        try {
            assertThat(client.status(path)).isEqualTo(200);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return since(start);
    }

    private static long since(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }

    private static String spread(List<Long> millis) {
        List<Long> sorted = millis.stream().sorted().toList();
        int size = sorted.size();
        return "median " + sorted.get(size / 2) + " ms, 95% " + sorted.get(size * 95 / 100) + " ms, worst "
                + sorted.get(size - 1) + " ms";
    }
}
