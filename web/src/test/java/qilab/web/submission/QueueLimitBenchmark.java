package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.intake.Submission;
import qilab.grader.report.Report;
import qilab.web.TestPostgres;
import qilab.web.TestSite;
import qilab.web.db.Database;
import qilab.web.db.JobQueue;
import qilab.web.db.JobRunner;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/**
 * What the queue costs on PostgreSQL when grading costs nothing: each job reads its submission and stores a report that
 * was made beforehand. See docs/speed.md.
 */
@EnabledOnOs(OS.LINUX)
class QueueLimitBenchmark {
    private static final int JOBS = Integer.getInteger("qilab.jobs", 1000);
    private static final int THREADS = 4;
    private static final Exercise EXERCISE = Course.builtIn().exercise("banqi-shuffle");
    private static final Submission ANSWER = Submission.of(EXERCISE.solution().reference());

    @Test
    void jobsThatCostNothing() throws InterruptedException {
        ExecutorService senders = Executors.newFixedThreadPool(8);
        Report report = TestSite.GRADER.grade(EXERCISE, ANSWER);
        String url = TestPostgres.newDatabase();
        try (Ledger ledger = new Ledger(Database.at(url))) {
            List<String> students = atOnce(senders, i -> ledger.account(Role.STUDENT, "s" + i));
            HandInStore handIns = new Stores(ledger.database()).handIns();
            Path data = ledger.database()
                    .read(handle -> Path.of(handle.select("SHOW data_directory")
                            .mapTo(String.class)
                            .one()));
            int graded = 0;
            for (int workers : List.of(1, 4, 8)) {
                Reading start = Reading.of(data);
                atOnce(senders, i -> handIns.add(students.get(i), EXERCISE, ANSWER, Instant.now()));
                Reading.of(data).print("Receipts, 8 at once", start);
                // As its own background work would have by then.
                ledger.database().read(handle -> handle.execute("ANALYZE"));
                drain(url, data, workers, report);
                graded += JOBS;
                assertThat(ledger.count("result WHERE full_marks")).isEqualTo(graded);
            }
        } finally {
            senders.shutdown();
        }
    }

    private static <T> List<T> atOnce(ExecutorService threads, IntFunction<T> work) {
        List<CompletableFuture<T>> all = IntStream.range(0, JOBS)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> work.apply(i), threads))
                .toList();
        return all.stream().map(CompletableFuture::join).toList();
    }

    /** Each worker has its own connections and its own scheduler, and takes as many jobs as one with two turns does. */
    private static void drain(String url, Path data, int workers, Report report) throws InterruptedException {
        CountDownLatch left = new CountDownLatch(JOBS);
        List<Database> databases = IntStream.range(0, workers)
                .mapToObj(i -> Database.ofServerAt(url))
                .toList();
        List<JobRunner> runners = new ArrayList<>();
        for (Database database : databases) {
            Stores stores = new Stores(database);
            runners.add(new JobRunner(database, JobQueue.GRADING, THREADS, Map.of(HandInStore.JOB, (id, failures) -> {
                HandInStore handIns = stores.inClass(
                                stores.jobOwners().ofSubmission(id).orElseThrow())
                        .handIns();
                handIns.finish(handIns.work(id), report);
                left.countDown();
            })));
        }
        Reading start = Reading.of(data);
        runners.forEach(JobRunner::start);
        assertThat(left.await(5, TimeUnit.MINUTES)).isTrue();
        Reading.of(data).print("Jobs, " + workers + " workers", start);
        runners.forEach(JobRunner::close);
        databases.forEach(Database::close);
    }

    /** The clock, and the CPU time so far of this JVM and of PostgreSQL's processes. */
    private record Reading(long nanos, Duration ours, Duration postgres) {
        static Reading of(Path data) {
            try {
                long pid = Long.parseLong(
                        Files.readAllLines(data.resolve("postmaster.pid")).get(0));
                Duration postgres = ProcessHandle.of(pid)
                        .orElseThrow()
                        .children()
                        .map(Reading::cpu)
                        .reduce(Duration.ZERO, Duration::plus);
                return new Reading(System.nanoTime(), cpu(ProcessHandle.current()), postgres);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static Duration cpu(ProcessHandle process) {
            return process.info().totalCpuDuration().orElse(Duration.ZERO);
        }

        void print(String what, Reading start) {
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.0f a second; CPU time for each: qilab %.2f ms, PostgreSQL %.2f ms%n",
                    what,
                    JOBS * 1e9 / (double) (nanos - start.nanos),
                    (double) ours.minus(start.ours).toMillis() / JOBS,
                    (double) postgres.minus(start.postgres).toMillis() / JOBS);
        }
    }
}
