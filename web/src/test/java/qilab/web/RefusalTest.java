package qilab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static qilab.web.Client.type;
import static qilab.web.SmallCourse.RIGHT;
import static qilab.web.SmallCourse.WRONG;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Connection;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the site refuses, and what it never shows. */
class RefusalTest {
    private static final String API = "/api/exercises/last/grade";
    private static final String MARKUP = "</textarea></pre><img id=planted src=x>[[${7*7}]]";

    private static SmallCourse course;
    private static TestSite site;
    private final Client client = site.client();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        course = SmallCourse.in(folder);
        site = new TestSite(folder, course);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:1234, 200",
        "127.0.0.1, 200",
        "[::1]:7070, 200",
        "other.example, 403",
        "127.0.0.1.example, 403",
        "localhost.example:7070, 403"
    })
    void answersOnlyToItsOwnHostNames(String host, int status) throws IOException {
        assertThat(exchange("GET / HTTP/1.1\r\nHost: " + host, "")).startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @CsvSource({
        "Origin: http://localhost:7070, 200",
        "Origin: http://localhost:3000, 403",
        "Origin: http://other.example, 403",
        "Origin: null, 403",
        "Sec-Fetch-Site: cross-site, 403",
        "Sec-Fetch-Site: same-site, 403"
    })
    void anotherPageCannotPost(String header, int status) throws IOException {
        String body = "{\"source\": \"\"}";
        String head = "POST " + API
                + " HTTP/1.1\r\nHost: localhost:7070\r\nContent-Type: application/json\r\nContent-Length: "
                + body.length();
        assertThat(exchange(head + "\r\n" + header, body)).startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"draft", "recover", "check", "run", "stop", "upload", "restore", "download"})
    void aFormNeedsItsToken(String route) throws IOException {
        Connection.Response response = client.request("/exercises/pair/" + route)
                .data("csrf", "stale", "path", "Twice.java", "source", "planted", "version", "skeleton")
                .method(Connection.Method.POST)
                .execute();
        assertThat(response.statusCode()).isEqualTo(403);
        assertThat(Client.code(client.page("/exercises/pair"))).isEqualTo(SmallCourse.SKELETON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/exercises/twice", "/missing", "/assets/site.css", "/health"})
    void everyAnswerHasAStrictPolicy(String path) throws IOException {
        Connection.Response response = client.request(path).execute().readFully();
        assertThat(response.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(response.header("X-Content-Type-Options")).isEqualTo("nosniff");
    }

    @Test
    void sourceOutputAndExceptionsStayText() throws IOException {
        String source = SmallCourse.withMain("System.out.println(\"" + MARKUP + "\"); twice(1);")
                .replace("return n + n;", "throw new IllegalStateException(\"" + MARKUP + "\");");
        Document checked = client.press(type(client.page("/exercises/last"), source), "[data-action=check]");
        Document ran = client.press(checked, "[data-action=run]");
        Document attempt = client.page(client.page("/exercises/last/history")
                .expectFirst(".ledger .name")
                .attr("href"));
        Document misnamed = client.upload(ran, "[formaction$=upload]", "<img id=planted src=x>.java", new byte[0]);

        assertThat(Client.code(checked)).isEqualTo(source);
        assertThat(ran.select(".output").text()).isEqualTo(MARKUP);
        assertThat(misnamed.select(".notice").text()).contains("<img id=planted");
        for (Document page : List.of(checked, ran, attempt, misnamed, client.page("/exercises/last/compare"))) {
            assertThat(page.select("#planted")).isEmpty();
            assertThat(page.text()).contains(MARKUP);
        }
    }

    @Test
    void theReferenceOpensOnlyWithFullMarksAndOnlyWhereAllowed() throws IOException {
        List<String> ways = List.of(
                "/compare?to=reference",
                "/compare?from=reference",
                "/versions/reference",
                "/versions/reference/download");
        client.grade("twice", WRONG);
        client.grade("last", RIGHT);
        for (String way : ways) {
            assertThat(client.status("/exercises/twice" + way)).isEqualTo(403);
            assertThat(client.status("/exercises/last" + way)).isEqualTo(403);
        }
        Document page = client.page("/exercises/twice");
        page.expectFirst("[data-action=reset]").val("reference");
        assertThat(client.pressing(page, "[data-action=reset]").execute().statusCode())
                .isEqualTo(403);
        for (String path :
                List.of("/", "/exercises/twice", "/exercises/twice/history", "/exercises/twice/versions/attempt-1")) {
            assertThat(client.page(path).html())
                    .doesNotContain(SmallCourse.IN_REFERENCE, SmallCourse.IN_CHECKS, "TwiceChecks");
        }

        client.grade("twice", RIGHT);

        for (String way : ways) {
            assertThat(client.request("/exercises/twice" + way).execute().body())
                    .contains(SmallCourse.IN_REFERENCE);
        }
    }

    @Test
    void aCheckThatDoesNotCompileIsOurFaultAndIsNotQuoted() throws IOException {
        course.add("broken", "title: Broken");
        course.write(
                "solutions/broken/checks/TwiceChecks.java",
                "class TwiceChecks { int x = " + SmallCourse.IN_CHECKS + "; }");

        String report = client.grade("broken", RIGHT).toString();

        assertThat(report)
                .contains("\"grader-error\"", "\"score\":null")
                .doesNotContain(SmallCourse.IN_CHECKS, "terminal");
        assertThat(client.page("/exercises/broken").html()).doesNotContain(SmallCourse.IN_CHECKS);
        assertThat(client.page("/").select("[data-exercise=broken] .standing strong"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/qilab-course/solutions/banqi-shuffle/reference/Banqi.java",
                "/solutions/twice/reference/Twice.java",
                "/assets/../../../qilab-course/solutions/banqi-shuffle/reference/Banqi.java",
                "/assets/..%2F..%2F..%2Fqilab-course%2Fsolutions%2Fbanqi-shuffle%2Freference%2FBanqi.java",
                "/exercises/..%2Fsolutions%2Ftwice",
                "/exercises/twice/versions/checks",
                "/assets/missing.js"
            })
    void noPathLeadsToASolution(String path) throws IOException {
        assertThat(exchange("GET " + path + " HTTP/1.1\r\nHost: localhost", "")).matches("(?s)HTTP/1.1 40[04].*");
    }

    @Test
    void anOversizedBodyGets413HoweverItIsSent() throws IOException {
        String json = "{\"source\": \"" + "x".repeat(3 << 20) + "\"}";
        assertThat(client.postJson(API, json).execute().statusCode()).isEqualTo(413);
        assertThat(chunked(API, "application/json", json))
                .startsWith("HTTP/1.1 413")
                .contains("2 MiB");
        assertThat(chunked("/exercises/last/check", "application/x-www-form-urlencoded", "source=" + json))
                .startsWith("HTTP/1.1 413");
        Document refused =
                client.upload(client.page("/exercises/last"), "[data-action=check]", "a.zip", new byte[9 << 20]);
        assertThat(refused.text()).contains("Error 413", "8 MiB");
    }

    @Test
    void aFullQueueGets429AndTheDraftIsStillSaved() throws IOException {
        Connection check = client.pressing(type(client.page("/exercises/last"), WRONG), "[data-action=check]");

        Connection.Response response = site.queue.admit(() -> {
            try {
                return check.execute().readFully();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });

        assertThat(response.statusCode()).isEqualTo(429);
        assertThat(response.header("Retry-After")).matches("\\d+");
        assertThat(Client.code(client.page("/exercises/last"))).isEqualTo(WRONG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../Twice.java", "/Twice.java", "a\r\nX-Header: 1", " "})
    void aPathThatNoPageWouldSendIsRefused(String path) throws IOException {
        Document page = client.page("/exercises/last");
        page.expectFirst("[name=path]").val(path);
        assertThat(client.pressing(page, "[data-action=download]").execute().statusCode())
                .isEqualTo(400);
    }

    private static String chunked(String path, String type, String body) throws IOException {
        return exchange(
                "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\nContent-Type: " + type,
                Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n");
    }

    /** Java's HTTP clients will not send these headers and paths as they are. */
    private static String exchange(String head, String body) throws IOException {
        try (Socket socket = new Socket("127.0.0.1", site.port())) {
            socket.getOutputStream().write((head + "\r\nConnection: close\r\n\r\n" + body).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
