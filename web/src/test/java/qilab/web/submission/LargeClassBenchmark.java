package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qilab.grader.course.Course;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestDatabase;
import qilab.web.account.CredentialKind;
import qilab.web.account.Person;
import qilab.web.account.Sessions;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/** A class of 3,000 against one of 300, with 5 attempts by everybody at each of 15 exercises. See docs/speed.md. */
class LargeClassBenchmark {
    private static final int ROUNDS = 5;
    private static final int ATTEMPTS = 5;
    private static final String DIGITS = "0123456789abcdef";

    @TempDir
    Path folder;

    /** The two servers take turns, so a busy moment slows both. */
    @ParameterizedTest
    @EnumSource
    void tenTimesTheStudents(TestDatabase.Kind kind) throws IOException {
        SmallCourse course = SmallCourse.in(folder);
        for (int i = 4; i <= 15; i++) {
            course.add("more-" + i, "title: More " + i + "\norder: " + i);
        }
        try (Processes processes = new Processes(folder)) {
            List<Served> classes = List.of(serve(processes, kind, course, 300), serve(processes, kind, course, 3000));
            for (String path : List.of("/staff/gradebook.csv", "/staff/exercises/twice")) {
                long[] first = {classes.get(0).open(path), classes.get(1).open(path)};
                long[][] millis = new long[2][ROUNDS];
                for (int round = 0; round < ROUNDS; round++) {
                    for (int size = 0; size < 2; size++) {
                        millis[size][round] = classes.get(size).open(path);
                    }
                }
                Arrays.stream(millis).forEach(Arrays::sort);
                long small = millis[0][ROUNDS / 2];
                long large = millis[1][ROUNDS / 2];
                System.out.printf(
                        Locale.ROOT,
                        "%s %s: 300 students %d ms, 3,000 students %d ms, ratio %.1f (first opening %d and %d ms)%n",
                        kind,
                        path,
                        small,
                        large,
                        (double) large / small,
                        first[0],
                        first[1]);
            }
        }
    }

    private Served serve(Processes processes, TestDatabase.Kind kind, SmallCourse course, int students)
            throws IOException {
        TestDatabase storage = kind.in(folder.resolve("data-" + students));
        try (Ledger ledger = new Ledger(storage.open())) {
            Stores stores = new Stores(ledger.database());
            ledger.database().write(handle -> {
                for (int i = 0; i < students; i++) {
                    stores.accounts().insert(handle, Role.STUDENT, new Person("s" + i, "學生 " + i, "", ""));
                }
                return students;
            });
            handIn(ledger, Course.at(course.root()).ids(), kind);
            assertThat(ledger.count("result")).isEqualTo(students * 15 * ATTEMPTS);
            String session = ledger.issue(CredentialKind.SESSION, ledger.account(Role.INSTRUCTOR, "teacher"));
            String origin = processes
                    .start(storage.after("serve", "--classroom", "--port=0", "--jobs=0", "--course=" + course.root()))
                    .origin();
            return new Served(new Client(origin).withCookie(Sessions.COOKIE, session));
        }
    }

    /**
     * Ids are scattered as random ones are, and results are as an earlier release left them. Only the exercise whose
     * page is opened has long reports, which saves a gigabyte of disk.
     */
    private static void handIn(Ledger ledger, List<String> exercises, TestDatabase.Kind kind) {
        ledger.database().write(handle -> {
            if (kind == TestDatabase.Kind.SQLITE) {
                handle.execute("PRAGMA cache_size = -400000");
            }
            int round = 0;
            for (String exercise : exercises) {
                for (int number = 1; number <= ATTEMPTS; number++) {
                    int cut = 25 + round++ % 9;
                    handle.execute(
                            """
                            INSERT INTO submission (class_id, id, account_id, exercise, number, received_at, sources)
                            SELECT 'first', SUBSTR(id, ?, 3) || ? || SUBSTR(id, 1, 30), id, ?, ?, ?, ? FROM account""",
                            cut,
                            String.format(Locale.ROOT, "%03d", round),
                            exercise,
                            number,
                            round,
                            "x".repeat(200));
                    boolean opened = exercise.equals("twice");
                    for (int group = 0; group < (opened ? DIGITS.length() : 1); group++) {
                        Report report = report(exercise, group * number * 37);
                        handle.execute(
                                """
                                INSERT INTO result (class_id, submission_id, status, score, max_score, full_marks, graded_at, report)
                                SELECT class_id, id, 'graded', ?, 100, FALSE, 0, ? FROM submission
                                WHERE class_id = 'first' AND exercise = ? AND received_at = ? AND account_id LIKE ?""",
                                report.score(),
                                opened ? StoredReport.write(report) : "x".repeat(200),
                                exercise,
                                round,
                                opened ? DIGITS.charAt(group) + "%" : "%");
                    }
                }
            }
            return round;
        });
        if (kind == TestDatabase.Kind.POSTGRESQL) {
            // As its own background work would have by then.
            ledger.database().read(handle -> handle.execute("VACUUM ANALYZE"));
        }
    }

    /** @param failures has a bit for each of ten checks */
    private static Report report(String exercise, int failures) {
        List<CheckResult> checks = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            boolean failed = (failures >> i & 1) == 1;
            checks.add(new CheckResult(
                    "check-" + i,
                    Text.plain("The title of check number " + i),
                    failed ? CheckResult.Status.FAILED : CheckResult.Status.PASSED,
                    failed ? 0 : 10,
                    10,
                    failed ? Text.plain("What happened. ".repeat(20)) : null,
                    failed ? Text.plain("What to think about in check " + i) : null,
                    null,
                    null,
                    List.of()));
        }
        return new Report(exercise, Report.Status.GRADED, "os", List.of(), List.of(), checks);
    }

    private record Served(Client instructor) {
        long open(String path) throws IOException {
            long start = System.nanoTime();
            assertThat(instructor
                            .request(path)
                            .maxBodySize(0)
                            .execute()
                            .readFully()
                            .statusCode())
                    .isEqualTo(200);
            return Duration.ofNanos(System.nanoTime() - start).toMillis();
        }
    }
}
