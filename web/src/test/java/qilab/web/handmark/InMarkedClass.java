package qilab.web.handmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jsoup.Connection;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.feedback.Source;
import qilab.grader.report.Report;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.account.Account;
import qilab.web.gradebook.School;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/** One server for a class's tests. Each test has a class of its own, in which "twice" has a rubric of 10 points. */
abstract class InMarkedClass {
    static final String NAMES = "names: {title: {en: Clear names, zh-TW: 名稱清楚}, points: 7.5}";
    static final String BRIEF = "brief: {title: Brief, points: 2.5}";

    private static final AtomicInteger CLASSES = new AtomicInteger();

    @TempDir
    static Path folder;

    static School school;

    String root;
    String overview;
    String ownPage;
    Stores stores;
    Client teacher;
    Client chen;
    Client wu;
    Account mei;
    Account hua;

    @BeforeAll
    static void start() throws IOException {
        school = new School(folder);
    }

    @AfterAll
    static void stop() {
        if (school != null) {
            school.close();
            school = null;
        }
    }

    @BeforeEach
    void newClass() throws IOException {
        rubric("10", NAMES, BRIEF);
        String name = "m" + CLASSES.incrementAndGet();
        root = "/classes/" + name;
        overview = root + "/staff/exercises/twice/marking";
        ownPage = root + "/exercises/twice/marking";
        stores = school.site.addClass(name, null);
        teacher = as(enrol(Role.INSTRUCTOR, "teacher", "林老師"));
        chen = as(enrol(Role.ASSISTANT, "chen", "陳助教"));
        wu = as(enrol(Role.ASSISTANT, "wu", "吳助教"));
        mei = enrol(Role.STUDENT, "B0412", "沈美玲");
        hua = enrol(Role.STUDENT, "B0977", "Hua Lin");
    }

    Account enrol(Role role, String login, String name) {
        return school.site.enrol(stores, role, login, name);
    }

    static Client as(Account account) {
        return school.site.signedIn(account);
    }

    /** With no items, the exercise has no rubric. */
    static void rubric(String points, String... items) throws IOException {
        String rubric = "rubric: {points: " + points + ", items: {" + String.join(", ", items) + "}}";
        school.course.add("twice", "title: Twice\n" + (items.length == 0 ? "" : rubric));
    }

    void handIn(Account student, int score) {
        handIn(student, School.scoring("twice", score), new Source("Twice.java", SmallCourse.WRONG));
    }

    void handIn(Account student, Report report, Source... files) {
        stores.submissions().add(student.id(), List.of(files), school.site.clock.instant(), report);
    }

    String address(Account student) {
        return overview + "/work/" + WorkToMark.key("twice", student);
    }

    Document view(Client marker, Account student) throws IOException {
        return marker.page(address(student));
    }

    void mark(Account student, String names, String brief) throws IOException {
        save(chen, view(chen, student), "#points", "item-names", names, "item-brief", brief);
    }

    void comment(Account student, String line, String text) throws IOException {
        save(chen, view(chen, student), "#new-comment", "line", line, "text", text);
    }

    /** The page that follows. */
    static Document save(Client client, Document page, String form, String... fields) throws IOException {
        return answered(200, client, page, form, fields);
    }

    static Document answered(int status, Client client, Document page, String form, String... fields)
            throws IOException {
        Connection.Response answer = School.send(client, page, form, fields);
        Document next = answer.parse();
        assertThat(answer.statusCode()).as(next.select("main").text()).isEqualTo(status);
        return next;
    }

    void instruct(String form) throws IOException {
        save(teacher, teacher.page(overview), form);
    }

    /** The automatic part, the hand-marked part and the total, as the CSV has them. */
    List<String> exported(Account student) throws IOException {
        List<List<String>> rows = teacher.request(root + "/staff/gradebook.csv")
                .execute()
                .body()
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        List<String> row = rows.stream()
                .filter(cells -> cells.get(0).equals(student.login()))
                .findFirst()
                .orElseThrow();
        return Stream.of("twice", "twice:hand", "twice:total")
                .filter(rows.get(0)::contains)
                .map(column -> row.get(rows.get(0).indexOf(column)))
                .toList();
    }

    List<String> gradebook(Account student) throws IOException {
        return teacher.page(root + "/staff/gradebook")
                .select("[data-student=" + student.login() + "] td")
                .eachText()
                .subList(0, 3);
    }

    List<String> log() {
        return stores.audit().entries(0, 100).stream()
                .map(entry -> entry.what().en())
                .toList();
    }
}
