package qilab.web.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.account.Person;
import qilab.web.http.Role;

class PeopleTest {
    @TempDir
    Path folder;

    TestClassroom classroom;
    AccountStore accounts;
    Client instructor;

    @BeforeEach
    void start() throws IOException {
        classroom = new TestClassroom(folder, SmallCourse.in(folder));
        accounts = new AccountStore(classroom.database(), classroom.clock);
        instructor = classroom.instructor();
    }

    @AfterEach
    void stop() {
        if (classroom != null) {
            classroom.close();
        }
    }

    @Test
    void importingAgainUpdatesAndKeepsEverybodyAndTheirWork() throws IOException {
        Document first = preview("id,name,email\n007,王小明,ming@example.edu\n008,<b>Amy</b>,\n009,Bob,\n");
        assertThat(first.text()).contains("3 new", "<b>Amy</b>");
        assertThat(accounts.students()).isEmpty();
        instructor.press(first, "main button");
        Client ming = classroom.student("007", "");
        ming.press(Client.type(ming.page("/exercises/twice"), "// mine"), "[formaction*=/draft]");

        Document second = preview("id,name,section\n7,王小明,甲班\n008,Amy Lee,\nTeacher,Somebody,\n");
        instructor.press(second, "main button");

        assertThat(second.text()).contains("0 new, 2 changed", "kept: 1", "teacher is on the staff");
        assertThat(accounts.students())
                .map(student -> student.person().oneLine())
                .containsExactly("007, 王小明, ming@example.edu, 甲班", "008, Amy Lee", "009, Bob");
        assertThat(accounts.staff()).map(Account::name).containsExactly("林老師");
        assertThat(Client.code(ming.page("/exercises/twice"))).isEqualTo("// mine");
        assertThat(log()).contains("Imported a roster: 3 new", "008, <b>Amy</b> → 008, Amy Lee");
    }

    @Test
    void aWholeYearFitsThroughThePreview() throws IOException {
        String file = IntStream.range(0, 3000)
                .mapToObj(number -> "%09d,王小明,s%d@example.edu,資訊工程學系\n".formatted(number, number))
                .collect(Collectors.joining());

        instructor.pressing(preview(file), "main button").followRedirects(false).execute();

        assertThat(accounts.students()).hasSize(3000);
    }

    @Test
    void exportsLeaveEarlierLinksGoodAndANewLinkCancelsThem() throws IOException {
        Account student = classroom.account(Role.STUDENT, new Person("007", "=王()", "", "A"));
        classroom.account(Role.STUDENT, new Person("008", "Amy", "", "B"));
        Client assistant = classroom.assistant();
        Document people = assistant.page("/staff/people");
        String csv = new String(
                assistant
                        .pressing(people, "[value=csv]")
                        .data("section", "A")
                        .execute()
                        .bodyAsBytes(),
                UTF_8);
        List<String> slips =
                assistant.press(people, "[value=slips]").select(".slips code").eachText();
        assertThat(csv).matches("\uFEFFstudent,name,email,section,link\r\n007,'=王\\(\\),,A,http\\S+\r\n");
        List<String> earlier = List.of(csv.substring(csv.indexOf("http")).strip(), slips.get(0));
        assertThat(earlier).map(this::opens).containsOnly(true);

        String link = assistant
                .press(assistant.page("/staff/people/" + student.id()), "main button")
                .select(".slips code")
                .text();

        assertThat(earlier).map(this::opens).containsOnly(false);
        assertThat(List.of(link, slips.get(1))).map(this::opens).containsOnly(true);
        assertThat(log()).contains("Issued a one-time link").doesNotContain(link.substring(link.lastIndexOf('/')));
    }

    @Test
    void anInstructorAddsAnAssistantWhoGetsNoLinkForStaff() throws IOException {
        Document form = instructor.page("/staff/new-person");
        assertThat(instructor
                        .pressing(form, "main button")
                        .data("login", "TEACHER", "name", "X", "role", "assistant")
                        .post()
                        .text())
                .contains("already has the id");
        Document slip = instructor
                .pressing(form, "main button")
                .data("login", "ta", "name", "助教", "role", "assistant")
                .post();
        assertThat(opens(slip.select(".slips code").text())).isTrue();
        Client assistant = classroom.signedIn(accounts.withLogin("ta").orElseThrow());
        String teacher =
                "/staff/people/" + accounts.withLogin("teacher").orElseThrow().id();

        assertThat(assistant
                        .post(teacher + "/link", "csrf", assistant.formToken())
                        .statusCode())
                .isEqualTo(403);
        assertThat(instructor
                        .post(teacher + "/active", "csrf", instructor.formToken(), "active", "false")
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void aChangeOfRoleOrALeavingTakesEffectAtOnce() throws IOException {
        Client assistant = classroom.assistant();
        String path =
                "/staff/people/" + accounts.withLogin("assistant").orElseThrow().id();
        instructor.post(path, "csrf", instructor.formToken(), "login", "assistant", "name", "陳同學", "role", "student");
        assertThat(assistant.status("/staff/people")).isEqualTo(403);

        Document inactive = instructor.press(instructor.page(path), "[name=active]");

        assertThat(assistant.page("/").select(".me")).isEmpty();
        assertThat(instructor.press(inactive, "[name=active]").select(".facts").text())
                .contains("No password yet");
        assertThat(log()).contains("Role: Assistant → Student", "Deactivated", "Reactivated");
    }

    private Document preview(String file) throws IOException {
        return instructor
                .pressing(instructor.page("/staff/roster"), "main button")
                .data("file", "名單.csv", new ByteArrayInputStream(file.getBytes(UTF_8)))
                .maxBodySize(0)
                .post();
    }

    private boolean opens(String link) {
        try {
            return classroom.stranger().status(link.substring(classroom.url("").length())) == 200;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String log() {
        return classroom
                .database()
                .read(handle -> handle.select("SELECT text_en FROM audit")
                        .mapTo(String.class)
                        .list()
                        .toString());
    }
}
