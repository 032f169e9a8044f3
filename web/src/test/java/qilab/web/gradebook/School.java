package qilab.web.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Connection;
import org.jsoup.nodes.Document;
import qilab.grader.check.Hidden;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.account.Account;
import qilab.web.account.Person;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/** A classroom with an instructor's forms at hand. Work is stored with its report, so nothing waits for the grader. */
public final class School implements AutoCloseable {
    /** Only the hidden check's feedback has this word. */
    static final String SECRET = "theHiddenFeedback";

    public final SmallCourse course;
    public final TestClassroom site;

    public School(Path folder) throws IOException {
        course = SmallCourse.in(folder);
        site = new TestClassroom(folder, course);
    }

    /** The clock runs on from there. Sessions may have ended, so every step here signs in anew. */
    public void at(String time) {
        site.clock.advance(Duration.between(
                site.clock.instant(), OffsetDateTime.parse(time).toInstant()));
    }

    public Account enrol(String login, String name, String section) {
        return site.account(Role.STUDENT, new Person(login, name, login + "@school.example", section));
    }

    /** Fills in a form of the instructor's by name and value, leaving its other fields as the page has them. */
    public Connection.Response send(String path, String form, String... fields) throws IOException {
        Client teacher = site.instructor();
        return send(teacher, teacher.page(path), form, fields);
    }

    /** As a page was when it was opened, however long ago. */
    public static Connection.Response send(Client teacher, Document page, String form, String... fields)
            throws IOException {
        Map<String, String> data = fields(page, form);
        for (int i = 0; i < fields.length; i += 2) {
            data.put(fields[i], fields[i + 1]);
        }
        return teacher.request(page.expectFirst(form).attr("action"))
                .method(Connection.Method.POST)
                .data(data)
                .execute()
                .readFully();
    }

    static Map<String, String> fields(Document page, String form) {
        Map<String, String> data = new LinkedHashMap<>();
        page.expectForm(form).formData().forEach(field -> data.put(field.key(), field.value()));
        return data;
    }

    /** Of the exercise "twice". */
    void editChecks(String old, String next) throws IOException {
        String path = "solutions/twice/checks/TwiceChecks.java";
        course.write(path, Files.readString(course.root().resolve(path)).replace(old, next));
    }

    public void save(String path, String form, String... fields) throws IOException {
        Connection.Response answer = send(path, form, fields);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
    }

    public void rules(String exercise, String... fields) throws IOException {
        save("/staff/exercises/" + exercise + "/rules", "#rules", fields);
    }

    public static String pageOf(Account student, String exercise) {
        return "/staff/exercises/" + exercise + "/students/" + student.id();
    }

    /** The gradebook's cell. */
    String mark(Account student, String exercise) throws IOException {
        return site.instructor()
                .page("/staff/gradebook")
                .expectFirst("a[href=" + pageOf(student, exercise) + "]")
                .text();
    }

    public void handIn(Account student, Report report) {
        handIn(student, report, SmallCourse.WRONG);
    }

    void handIn(Account student, Report report, String code) {
        new Stores(site.database(), site.clock)
                .submissions()
                .add(student.id(), List.of(new Source("Twice.java", code)), site.clock.instant(), report);
    }

    /** Out of 100. */
    public static Report scoring(String exercise, int score) {
        return scoring(exercise, score, 100);
    }

    public static Report scoring(String exercise, int score, int most) {
        return report(exercise, Report.Status.GRADED, check("open", score, most, Hidden.NOTHING));
    }

    /** Out of 60 that show and 40 that are hidden. */
    public static Report withHidden(String exercise, int open, int hidden) {
        return report(
                exercise,
                Report.Status.GRADED,
                check("open", open, 60, Hidden.NOTHING),
                check("secret", hidden, 40, Hidden.RESULT));
    }

    public static Report graderError(String exercise) {
        return report(exercise, Report.Status.GRADER_ERROR, check("open", 0, 100, Hidden.NOTHING));
    }

    private static Report report(String exercise, Report.Status status, CheckResult... checks) {
        return new Report(exercise, status, "os", List.of(), List.of(), List.of(checks));
    }

    private static CheckResult check(String id, int score, int most, Hidden hidden) {
        boolean passed = score == most;
        Text message = Text.plain(hidden == Hidden.NOTHING ? "It printed <b>3</b>." : SECRET);
        return new CheckResult(
                id,
                Text.of("The {0} check", "{0} 檢查", id),
                passed ? CheckResult.Status.PASSED : CheckResult.Status.FAILED,
                score,
                most,
                passed ? null : message,
                passed ? null : Text.of("Add n to itself.", "把 n 加上自己。"),
                null,
                null,
                List.of(),
                hidden,
                false);
    }

    @Override
    public void close() {
        site.close();
    }
}
