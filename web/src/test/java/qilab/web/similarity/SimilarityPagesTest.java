package qilab.web.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.feedback.Source;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.account.Account;
import qilab.web.gradebook.School;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/** Each test has an exercise of its own. */
public class SimilarityPagesTest {
    public static final String ORIGINAL = SmallCourse.answer("""
            List<Integer> cells = new ArrayList<>();
            for (int i = 0; i < Math.abs(n); i++) cells.add(n < 0 ? -2 : 2);
            return cells.stream().mapToInt(cell -> cell).sum();""");
    public static final String DISGUISED = ORIGINAL.replace("cells", "all").replace(";\n", "; // 我的\n\n");
    private static final String HONEST = SmallCourse.answer("int sum = n; sum += n; return sum;");

    @TempDir
    static Path folder;

    static School school;
    static Stores now;

    @BeforeAll
    static void start() throws IOException {
        school = new School(folder);
        now = school.site.stores();
        school.course.add("again", "title: Again");
        school.course.add("old", "title: Old");
        school.course.add("drill", "title: Drill\nsimilarity: false");
    }

    @AfterAll
    static void stop() {
        school.close();
    }

    @Test
    void staffSeeThePairsSideBySideAndAsATableAndStudentsDoNot() throws IOException {
        Account ann = handIn(now, "ann", "twice", ORIGINAL, 50);
        handIn(now, "bo", "twice", DISGUISED, 50);
        handIn(now, "cy", "twice", HONEST, 50);
        Client assistant = school.site.assistant();

        String list = assistant
                .page("/staff/exercises/twice")
                .expectFirst("#similarity a")
                .attr("href");
        Document pairs = finished(assistant, list);
        String link = pairs.expectFirst(".similar-pairs a").attr("href");
        String table = pairs.expectFirst("a[href*=.csv]").attr("href");

        assertThat(pairs.expectFirst(".similar-pairs tbody tr").text()).startsWith("ann <ann> and bo <bo> 100%");
        assertThat(assistant.page(link).select("mark").text()).contains("cells.add(", "all.add(");
        assertThat(assistant.request(table).execute().body()).contains("ann <ann>,bo <bo>,1.000");
        assertThat(status(assistant, link + "0")).isEqualTo(404);
        for (String path : List.of(list, link, table)) {
            assertThat(status(school.site.signedIn(ann), path)).isEqualTo(403);
        }
    }

    @Test
    void theListFollowsTheAttemptThatCountsAndLeavesOutStaff() throws IOException {
        Client teacher = school.site.instructor();
        handIn(now, "ann", "again", ORIGINAL, 50);
        handIn(now, "bo", "again", HONEST, 50);
        handIn(now, "bo", "again", DISGUISED, 10);
        handIn(now, "teacher", "again", ORIGINAL, 100);
        assertThat(finished(teacher, "/staff/exercises/again/similarity").text())
                .doesNotContain("100%");

        handIn(now, "bo", "again", DISGUISED, 90);

        assertThat(finished(teacher, "/staff/exercises/again/similarity").text())
                .containsOnlyOnce("100%");
    }

    @Test
    void onlyStaffOfAnotherClassCanIncludeIt() throws IOException {
        Client teacher = school.site.instructor();
        Client assistant = school.site.assistant();
        Stores last = school.site.addClass("last", null);
        school.site.enrol(last, Role.ASSISTANT, "teacher", "");
        school.site.enrol(last, Role.STUDENT, "assistant", "");
        handIn(now, "ann", "old", ORIGINAL, 50);
        handIn(last, "ann", "old", ORIGINAL, 50);
        handIn(last, "di", "old", DISGUISED, 50);
        String list = "/classes/main/staff/exercises/old/similarity";

        Document pairs = finished(teacher, list + "?earlier=last");
        String link = pairs.expectFirst(".similar-pairs a").attr("href");

        assertThat(pairs.select(".similar-pairs a").eachText()).containsExactly("ann <ann> and last / di <di>");
        assertThat(teacher.page(link).text()).contains("我的");
        assertThat(finished(assistant, list).select("[name=earlier], .similar-pairs"))
                .isEmpty();
        assertThat(status(assistant, list + "?earlier=last")).isEqualTo(404);
        assertThat(status(assistant, link)).isEqualTo(404);
    }

    @Test
    void anExerciseCanTurnItOff() throws IOException {
        Client teacher = school.site.instructor();

        assertThat(teacher.page("/classes/main/staff/exercises/drill").select("#similarity"))
                .isEmpty();
        assertThat(status(teacher, "/classes/main/staff/exercises/drill/similarity"))
                .isEqualTo(404);
    }

    /** Each request waits a moment for the search. */
    private static Document finished(Client client, String path) throws IOException {
        for (int tries = 0; tries < 100; tries++) {
            Document page = client.request(path).execute().parse();
            if (page.expectFirst("#pairs").select("#outdated, [role=status]").isEmpty()) {
                return page;
            }
        }
        throw new AssertionError("The search never ended");
    }

    private static int status(Client client, String path) throws IOException {
        return client.request(path).execute().statusCode();
    }

    private static Account handIn(Stores in, String login, String exercise, String code, int score) {
        Account student = in.accounts()
                .withLogin(login)
                .orElseGet(() -> school.site.enrol(in, Role.STUDENT, login, "<" + login + ">"));
        in.submissions()
                .add(
                        student.id(),
                        List.of(new Source("Twice.java", code)),
                        school.site.clock.instant(),
                        School.scoring(exercise, score));
        return student;
    }
}
