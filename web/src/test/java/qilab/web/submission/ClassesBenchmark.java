package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Connection;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qilab.grader.course.Course;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.report.StoredReport;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestDatabase;
import qilab.web.account.Account;
import qilab.web.account.CredentialKind;
import qilab.web.account.Person;
import qilab.web.account.Sessions;
import qilab.web.audit.AuditedChange;
import qilab.web.classes.NewClass;
import qilab.web.db.Database;
import qilab.web.db.SourcesColumn;
import qilab.web.gradebook.School;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/** One class among twenty against the same class alone. The build runs it only when asked; see docs/speed.md. */
class ClassesBenchmark {
    private static final int CLASSES = 20;
    private static final int STUDENTS = 300;
    private static final int ROUNDS = 40;
    private static final List<String> OF_STUDENT = List.of("/", "/exercises/twice", "/exercises/twice/history");
    private static final List<String> OF_STAFF = List.of(
            "/staff/gradebook", "/staff/gradebook.csv", "/staff/people", "/staff/exercises/twice", "/staff/audit");

    @TempDir
    Path folder;

    /** The two servers take turns, so a busy moment slows both. Both have the launcher's heap. */
    @ParameterizedTest
    @EnumSource
    void pagesOfOneClassAmongTwenty(TestDatabase.Kind kind) throws IOException {
        SmallCourse course = SmallCourse.in(folder);
        for (int i = 4; i <= 15; i++) {
            course.add("more-" + i, "title: More " + i + "\norder: " + i);
        }
        try (Processes processes = new Processes(folder)) {
            List<List<Visitors>> servers =
                    List.of(serve(processes, kind, course, 1), serve(processes, kind, course, CLASSES));
            List<String> paths =
                    Stream.concat(OF_STUDENT.stream(), OF_STAFF.stream()).toList();
            for (int round = 0; round < CLASSES; round++) {
                for (List<Visitors> classes : servers) {
                    paths.forEach(classes.get(round % classes.size())::open);
                }
            }
            for (String path : paths) {
                long[][] nanos = new long[2][ROUNDS];
                for (int round = 0; round < ROUNDS; round++) {
                    for (int server = 0; server < 2; server++) {
                        nanos[server][round] = servers.get(server)
                                .get(round % servers.get(server).size())
                                .open(path);
                    }
                }
                double alone = medianMillis(nanos[0]);
                double among = medianMillis(nanos[1]);
                System.out.printf(
                        Locale.ROOT,
                        "%s %s: alone %.1f ms, among %d %.1f ms, ratio %.2f%n",
                        kind,
                        path,
                        alone,
                        CLASSES,
                        among,
                        among / alone);
            }
        }
    }

    private List<Visitors> serve(Processes processes, TestDatabase.Kind kind, SmallCourse course, int count)
            throws IOException {
        TestDatabase storage = kind.in(folder.resolve("data-" + count));
        try (Database database = storage.open()) {
            Stores server = new Stores(database);
            List<Stores> classes = IntStream.range(0, count)
                    .mapToObj(i -> server.classChanges()
                            .create(
                                    null,
                                    new NewClass("c" + i, "", course.root().toString()),
                                    null)
                            .orElseThrow())
                    .map(made -> server.inClass(made.id()))
                    .toList();
            classes.forEach(ClassesBenchmark::enrol);
            handIn(database, Course.at(course.root()).ids());
            if (kind == TestDatabase.Kind.POSTGRESQL) {
                // As its own background work would have by then.
                database.read(handle -> handle.execute("VACUUM ANALYZE"));
            }
            String origin = processes
                    .start(storage.after("serve", "--classroom", "--port=0", "--jobs=0"))
                    .origin();
            return classes.stream()
                    .map(one -> {
                        String root = origin + "/classes/"
                                + server.classes().withId(one.classId()).name();
                        return new Visitors(
                                signedIn(root, one, one.accounts().students().get(0)),
                                signedIn(root, one, one.accounts().staff().get(0)));
                    })
                    .toList();
        }
    }

    private static void enrol(Stores one) {
        one.database().write(handle -> {
            for (int i = 0; i <= STUDENTS; i++) {
                String login = one.classId() + "-" + i;
                Account added = one.accounts()
                        .insert(handle, i == 0 ? Role.INSTRUCTOR : Role.STUDENT, new Person(login, "學生 " + i, "", ""))
                        .orElseThrow();
                one.audit()
                        .record(
                                handle,
                                AuditedChange.by(null, Text.plain("Added")).about(added.id()));
            }
            return one;
        });
    }

    /** Three attempts by everybody at everything. The classes' rows are mixed, as they are in a term. */
    private static void handIn(Database database, List<String> exercises) {
        String sources =
                SourcesColumn.write(List.of(new Source("Twice.java", SmallCourse.RIGHT + "//" + "x".repeat(1000))));
        for (String exercise : exercises) {
            for (int number = 1; number <= 3; number++) {
                Object[] attempt = {exercise + number, exercise, number, number, sources};
                Object[] result = {StoredReport.write(School.scoring(exercise, 70)), exercise, number};
                database.write(handle -> handle.execute("""
                        INSERT INTO submission (class_id, id, account_id, exercise, number, received_at, sources)
                        SELECT class_id, account_id || ?, account_id, ?, ?, ?, ? FROM enrolment ORDER BY account_id""", attempt) + handle.execute("""
                        INSERT INTO result SELECT class_id, id, 'graded', 70, 100, FALSE, 0, ?, 70, 100, NULL
                        FROM submission WHERE class_id IN (SELECT id FROM school_class) AND exercise = ? AND number = ?""", result));
            }
        }
    }

    private static Client signedIn(String root, Stores stores, Account account) {
        return new Client(root)
                .withCookie(Sessions.COOKIE, stores.credentials().issue(CredentialKind.SESSION, account.id()));
    }

    private static double medianMillis(long[] nanos) {
        return Arrays.stream(nanos).sorted().skip(nanos.length / 2).findFirst().orElseThrow() / 1e6;
    }

    private record Visitors(Client student, Client instructor) {
        long open(String path) {
            long start = System.nanoTime();
            try {
                Connection.Response page = (OF_STAFF.contains(path) ? instructor : student)
                        .request(path)
                        .followRedirects(false)
                        .execute()
                        .readFully();
                assertThat(page.statusCode()).as(path).isEqualTo(200);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return System.nanoTime() - start;
        }
    }
}
