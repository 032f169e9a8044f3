package qilab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Connection;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.account.Account;
import qilab.web.http.HttpServer;
import qilab.web.http.Link;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/**
 * Walks whatever routes the classroom has registered, so a new one is covered without a line here. Every parameter
 * that can name somebody's things names Mei's, in the first class.
 */
class EveryRouteTest {
    private static final String NAME = "沈美玲";
    private static final String LOGIN = "mei0412";
    private static final String CODE = "meisOwnWork";
    private static final String RESULT = "987654";

    private static final Pattern OPEN = Pattern.compile(
            "/health|/ready|/assets/.*|/sign-in|/sign-on.*|/(setup|welcome)/\\{secret}|/lti/(?!.*signed-in).*");
    private static final Pattern INSTRUCTORS_ONLY = Pattern.compile(
            "\\w+ /admin.*|\\w+ /staff/(class.*|lms/members.*|lms/unlink|roster.*|new-person|audit|time-zone|.*/active|.*/rules|.*/regrade.*|.*/marking/(share|rubric|published|anonymous))|POST /staff/people/[^/]+");

    private static final Pattern OF_NO_CLASS =
            Pattern.compile("\\w+ /(classes|metrics|admin.*|account.*|sign-out|lti/.*)");
    private static final Pattern OPEN_IN_AN_ARCHIVE = Pattern.compile("POST .*/(sheet|download|next-term|archived)");

    @TempDir
    static Path folder;

    static TestClassroom classroom;
    static Account mei;
    static Account other;
    static String submission;
    static String backup;
    static String work;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        SmallCourse course = SmallCourse.in(folder);
        course.add(
                "twice",
                "title: Twice\nshow-reference: true\nrubric: {points: 2, items: {names: {title: Names, points: 2}}}");
        classroom = new TestClassroom(folder, course);
        mei = classroom.account(Role.STUDENT, LOGIN, NAME);
        other = classroom.account(Role.STUDENT, "other", "Other");
        submission = handIn(mei, SmallCourse.answer("return " + RESULT + "; // " + CODE));
        handIn(other, SmallCourse.RIGHT);
        work = classroom
                .instructor()
                .page("/staff/exercises/twice/marking?open=" + mei.id())
                .location()
                .replaceFirst(".*/", "");
        Client client = classroom.signedIn(mei);
        Document reset =
                client.press(Client.type(client.page("/exercises/twice"), "// " + CODE), "[data-action=reset]");
        backup = reset.location().replaceFirst(".*backup=([0-9a-f-]+).*", "backup-$1");
        client.press(Client.type(reset, "// " + CODE), "[formaction*=/draft]");
    }

    @AfterAll
    static void stop() {
        classroom.close();
    }

    @Test
    void aStrangerGetsOnlyTheWayIn() throws IOException {
        for (Answer answer : walk(route -> classroom.stranger().request(route))) {
            assertThat(answer.asksWhoItIs()).as(answer.route()).isNotEqualTo(answer.isOpen());
            assertThat(answer.text()).as(answer.route()).doesNotContain(NAME, LOGIN, CODE, RESULT);
        }
    }

    @Test
    void aStudentGetsNothingOfAnothersAndNoSolutionEvenWithFullMarks() throws IOException {
        for (Answer answer : walkAs(other)) {
            assertThat(answer.isForbidden())
                    .as(answer.route())
                    .isEqualTo(answer.route().matches("\\w+ /(staff/|admin).*"));
            assertThat(answer.text())
                    .as(answer.route())
                    .doesNotContain(NAME, LOGIN, CODE, RESULT, SmallCourse.IN_REFERENCE, SmallCourse.IN_CHECKS);
        }
        assertThat(classroom
                        .signedIn(other)
                        .postJson("/api/exercises/twice/grade", "{}")
                        .execute()
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aTokenOpensOnlyTheApiAndOnlyItsOwnersPart() throws IOException {
        String token = "Bearer " + classroom.token(other);
        for (Answer answer : walk(path -> classroom.stranger().request(path).header("Authorization", token))) {
            assertThat(answer.asksWhoItIs())
                    .as(answer.route())
                    .isNotEqualTo(answer.isOpen() || answer.route().contains(" /api/"));
            assertThat(answer.text()).as(answer.route()).doesNotContain(NAME, LOGIN, CODE, RESULT);
        }
    }

    @Test
    void anAssistantGetsAllButTheInstructorsRoutes() throws IOException {
        for (Answer answer : walkAs(classroom.account(Role.ASSISTANT, "assistant", "陳助教"))) {
            assertThat(answer.isForbidden())
                    .as(answer.route())
                    .isEqualTo(INSTRUCTORS_ONLY.matcher(answer.route()).matches());
        }
    }

    /** This also shows that the walk would find what the other tests say is absent. */
    @Test
    void anInstructorGetsEverythingButASolution() throws IOException {
        List<Answer> answers = walkAs(classroom.instructor(), "");

        assertThat(answers).noneMatch(Answer::isForbidden);
        String all = answers.stream().map(Answer::text).collect(Collectors.joining());
        assertThat(List.of(NAME, LOGIN, CODE, RESULT)).allMatch(all::contains);
        assertThat(all.contains(SmallCourse.IN_REFERENCE)).isFalse();
        assertThat(classroom
                        .signedIn(mei)
                        .page("/exercises/twice/versions/" + backup)
                        .text())
                .contains(CODE);
    }

    @Test
    void noFormIsTakenWithoutItsToken() throws IOException {
        Client instructor = classroom.instructor();
        for (Answer answer : walk(instructor::request)) {
            if (answer.route().startsWith("POST") && !answer.isOpen()) {
                assertThat(answer.status())
                        .as(answer.route())
                        .isEqualTo(answer.route().contains(" /api/") ? 415 : 403);
            }
        }
    }

    @Test
    void staffOfAnotherClassFindNothingAtThisOnesAddresses() throws IOException {
        Account neighbour =
                classroom.enrol(classroom.addClass("next-door", null), Role.INSTRUCTOR, "neighbour", "Neighbour");
        for (String root : List.of("", "/classes/main")) {
            for (Answer answer : walkAs(classroom.signedIn(neighbour), root)) {
                assertThat(answer.text()).as(answer.route()).doesNotContain(NAME, LOGIN, CODE, RESULT);
                if (answer.isOfAClass()) {
                    assertThat(answer.status())
                            .as(answer.route())
                            .isEqualTo(root.isEmpty() && answer.route().equals("GET /") ? 303 : 404);
                }
            }
        }
    }

    @Test
    void idsOfThisClassGiveNothingInAnother() throws IOException {
        Account neighbour =
                classroom.enrol(classroom.addClass("borrower", null), Role.INSTRUCTOR, "borrower", "Borrower");
        for (Answer answer : walkAs(classroom.signedIn(neighbour), "/classes/borrower")) {
            assertThat(answer.text()).as(answer.route()).doesNotContain(NAME, LOGIN, CODE, RESULT);
            if (answer.isOfAClass() && answer.route().matches(".*(\\{account}|\\{work}|GET /api/submissions).*")) {
                assertThat(answer.status()).as(answer.route()).isEqualTo(404);
            }
        }
    }

    @Test
    void aStudentOfTwoClassesHasNoWorkOfOneInTheOther() throws IOException {
        Stores second = classroom.addClass("second", null);
        Account teacher = classroom.enrol(second, Role.INSTRUCTOR, "second", "Second");
        for (Account visitor : List.of(classroom.enrol(second, Role.STUDENT, LOGIN, NAME), teacher)) {
            List<Answer> answers = walkAs(classroom.signedIn(visitor), "/classes/second");
            assertThat(answers).anyMatch(answer -> answer.text().contains(NAME));
            answers.forEach(
                    answer -> assertThat(answer.text()).as(answer.route()).doesNotContain(CODE, RESULT));
        }
    }

    @Test
    void anArchivedClassIsReadButTakesNoChange() throws IOException {
        Stores stores = classroom.stores();
        Client instructor = classroom.instructor();
        stores.classChanges().setArchived(null, stores.classes().first(), true);
        try {
            int logged = stores.audit().entries(0, 1000).size();
            List<Answer> answers = walkAs(instructor, "/classes/main");
            for (Answer answer : answers) {
                boolean writes = answer.isOfAClass()
                        && answer.route().startsWith("POST")
                        && !OPEN_IN_AN_ARCHIVE.matcher(answer.route()).matches();
                assertThat(answer.status() == 403 && answer.text().contains("main is archived") && !answer.isOpen())
                        .as(answer.route())
                        .isEqualTo(writes);
            }
            assertThat(answers).anyMatch(answer -> answer.text().contains(CODE));
            assertThat(stores.audit().entries(0, 1000)).hasSize(logged);
        } finally {
            stores.classChanges().setArchived(null, stores.classes().first(), false);
        }
    }

    private static List<Answer> walkAs(Account account) throws IOException {
        return walkAs(classroom.signedIn(account), "");
    }

    private static List<Answer> walkAs(Client client, String root) throws IOException {
        String csrf = client.formToken();
        return walk(root, path -> client.request(path).data("csrf", csrf));
    }

    private static List<Answer> walk(Function<String, Connection> request) throws IOException {
        return walk("", request);
    }

    /** @param root a class's address, under which its routes are asked for; empty for the first class's and the server's own */
    private static List<Answer> walk(String root, Function<String, Connection> request) throws IOException {
        List<HttpServer.Endpoint> routes = classroom.server().routes().stream()
                .filter(route -> route.path().startsWith(Link.CLASS.route()) != root.isEmpty())
                .map(route -> new HttpServer.Endpoint(
                        route.method(), route.path().replace(Link.CLASS.route(), ""), route.access()))
                .sorted(Comparator.comparing(route -> route.path().equals("/sign-out")))
                .toList();
        assertThat(routes).hasSizeGreaterThan(40);
        List<Answer> answers = new ArrayList<>();
        for (HttpServer.Endpoint route : routes) {
            for (String path : paths(route.path())) {
                Connection.Response response = request.apply(root + path)
                        .method(Connection.Method.valueOf(route.method()))
                        .data("account", mei.id(), "student", LOGIN, "from", backup, "version", backup)
                        .followRedirects(false)
                        .execute();
                assertThat(response.statusCode()).as(path).isLessThan(500);
                String text = (response.header("Location") + response.headers() + body(response))
                        .replaceAll("student(=|%3D)" + LOGIN, "");
                answers.add(new Answer(route.method() + " " + route.path(), response.statusCode(), text));
            }
        }
        return answers;
    }

    private static String body(Connection.Response response) throws IOException {
        return "application/zip".equals(response.contentType())
                ? Client.unzipped(response.bodyAsBytes()).toString()
                : response.body();
    }

    private static List<String> paths(String route) {
        String path = route.replace("submissions/{id}", "submissions/" + submission)
                .replace("{id}", "twice")
                .replace("{account}", mei.id())
                .replace("{work}", work)
                .replace("{secret}", mei.id())
                .replace("<path>", "README.md")
                .replace("{name}", "site.css");
        List<String> paths = Stream.of("draft", "attempt-1", backup, "reference")
                .map(version -> path.replace("{version}", version))
                .distinct()
                .toList();
        assertThat(paths).as("a parameter that this test has to learn").noneMatch(filled -> filled.contains("{"));
        return paths;
    }

    private static String handIn(Account student, String source) throws IOException, InterruptedException {
        Client client = classroom.signedIn(student);
        String body = new ObjectMapper().writeValueAsString(Map.of("source", source));
        String id = Client.json(client.postJson("/api/exercises/twice/submissions", body)
                        .execute())
                .path("id")
                .asText();
        Instant deadline = Instant.now().plusSeconds(180);
        while (!Client.json(client.request("/api/submissions/" + id).execute())
                .path("state")
                .asText()
                .equals("done")) {
            assertThat(Instant.now()).isBefore(deadline);
            Thread.sleep(100);
        }
        return id;
    }

    private record Answer(String route, int status, String text) {
        boolean isOpen() {
            return OPEN.matcher(route.substring(route.indexOf('/'))).matches();
        }

        boolean isOfAClass() {
            return !isOpen() && !OF_NO_CLASS.matcher(route).matches();
        }

        boolean asksWhoItIs() {
            return status == 401 || text.startsWith("/sign-in?next=");
        }

        boolean isForbidden() {
            return status == 403 && text.contains("You may not open this page");
        }
    }
}
