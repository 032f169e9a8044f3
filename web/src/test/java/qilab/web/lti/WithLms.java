package qilab.web.lti;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.feedback.Source;
import qilab.grader.report.Report;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.account.Account;
import qilab.web.account.CredentialKind;
import qilab.web.gradebook.School;
import qilab.web.http.Role;
import qilab.web.http.SchoolClass;
import qilab.web.site.Stores;

/** One server and one LMS for a class's tests. Each test has an LMS course and a class of its own. */
abstract class WithLms {
    private static final AtomicInteger CLASSES = new AtomicInteger();

    @TempDir
    static Path folder;

    static School school;
    static TestClassroom site;
    static MockLms lms;

    /** Of the LMS course, the class and its column for "twice". It also ends the test's ids and subjects. */
    String name;

    String root;
    Stores stores;
    Account teacher;

    @BeforeAll
    static void start() throws IOException {
        school = new School(folder);
        site = school.site;
        lms = new MockLms(site.url(""));
        site.stores().platforms().save(lms.platform());
        // Making a key takes long. In LmsJourneyTest the server signs with one that it has made.
        site.stores().platforms().toolKey(MockLms.OTHER_KEY::toJSONString);
    }

    @AfterAll
    static void stop() {
        if (lms != null) {
            lms.close();
            school.close();
            lms = null;
        }
    }

    @BeforeEach
    void linkNewClass() {
        name = "c" + CLASSES.incrementAndGet();
        root = "/classes/" + name;
        stores = site.addClass(name, null);
        stores.lmsCourses().link(lms.issuer(), name, schoolClass());
        teacher = site.enrol(stores, Role.INSTRUCTOR, own("teacher"), "林老師");
    }

    SchoolClass schoolClass() {
        return stores.classes().withId(stores.classId());
    }

    String own(String id) {
        return id + "-" + name;
    }

    Account onRoster(String id) {
        return site.enrol(stores, Role.STUDENT, own(id), "Student " + id);
    }

    /** Somebody who opens "twice". */
    LmsVisit visit(String subject, String role) {
        return lms.visit(name, own(subject), role).to("twice", name);
    }

    LmsVisit student(String subject) {
        return visit(subject, "Learner");
    }

    /** A new browser that the launch has taken to the exercise. */
    Client entered(LmsVisit visit) throws IOException {
        Client browser = site.stranger();
        Connection.Response page = visit.in(browser);
        assertThat(page.statusCode())
                .as(Jsoup.parse(page.body()).select("main").text())
                .isEqualTo(200);
        assertThat(page.url().getPath()).isEqualTo(root + "/exercises/twice");
        return browser;
    }

    /** Empty if nobody is signed in. */
    static String loginOf(Client browser) throws IOException {
        return browser.page("/account").select(".facts span:nth-last-child(2)").text();
    }

    /** Sends a page's form as it stands, but for these names and values. */
    static Connection.Response send(Client browser, Document page, String form, String... fields) throws IOException {
        Map<String, String> data = new LinkedHashMap<>();
        page.expectForm(form).formData().forEach(field -> data.put(field.key(), field.value()));
        for (int i = 0; i < fields.length; i += 2) {
            data.put(fields[i], fields[i + 1]);
        }
        return browser.request(page.expectFirst(form).attr("action"))
                .method(Connection.Method.POST)
                .data(data)
                .execute()
                .readFully();
    }

    /** A form of the class's instructor. */
    Connection.Response asTeacher(String path, String form, String... fields) throws IOException {
        Client browser = site.signedIn(teacher);
        return send(browser, browser.page(root + path), form, fields);
    }

    void save(String path, String form, String... fields) throws IOException {
        Connection.Response answer = asTeacher(path, form, fields);
        assertThat(answer.statusCode())
                .as(Jsoup.parse(answer.body()).select("main").text())
                .isEqualTo(200);
    }

    /** As if it had been graded, though nothing is told of it. */
    void store(Account student, Report report) {
        stores.submissions()
                .add(student.id(), List.of(new Source("Twice.java", SmallCourse.WRONG)), site.clock.instant(), report);
    }

    static void setPassword(Account account, String password) throws IOException {
        assertThat(site.stranger()
                        .post(
                                "/welcome/" + site.issue(CredentialKind.LINK, account),
                                "password",
                                password,
                                "again",
                                password)
                        .statusCode())
                .isEqualTo(200);
    }

    static void assertRefused(Connection.Response answer, String words) throws IOException {
        assertThat(answer.parse().text()).contains(words);
        assertThat(answer.statusCode()).isBetween(400, 499);
    }

    static <T> void await(Callable<T> actual, T expected) throws Exception {
        Instant deadline = Instant.now().plusSeconds(120);
        while (!expected.equals(actual.call()) && Instant.now().isBefore(deadline)) {
            Thread.sleep(50);
        }
        assertThat(actual.call()).isEqualTo(expected);
    }
}
