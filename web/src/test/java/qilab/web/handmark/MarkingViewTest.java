package qilab.web.handmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.web.Client;
import qilab.web.account.Account;
import qilab.web.gradebook.School;
import qilab.web.http.Role;

class MarkingViewTest extends InMarkedClass {
    @Test
    void whileNamesAreHiddenOnlyInstructorsSeeTheSimilarPairs() throws IOException {
        String list = root + "/staff/exercises/twice/similarity";
        String fromElsewhere = "/classes/main/staff/exercises/twice/similarity?earlier=" + root.replaceFirst(".*/", "");
        Client both = as(enrol(Role.ASSISTANT, "ho", "何助教"));
        school.site.enrol(school.site.stores(), Role.INSTRUCTOR, "ho", "何助教");
        assertThat(List.of(chen.status(list), both.status(fromElsewhere))).isSubsetOf(200, 202);

        instruct("#anonymous");

        assertThat(List.of(list, list + ".csv", list + "/pair"))
                .extracting(chen::status)
                .containsOnly(403);
        assertThat(chen.request(list).execute().parse().expectFirst("#pairs").text())
                .contains("only instructors");
        assertThat(both.status(fromElsewhere)).isEqualTo(403);
        assertThat(teacher.status(list)).isIn(200, 202);
    }

    @Test
    void aSaveOverAnothersIsRefusedAndKeepsWhatWasTyped() throws IOException {
        handIn(mei, 80);
        Document opened = view(wu, mei);
        mark(mei, "7", "2");

        Document refused = answered(409, wu, opened, "#points", "item-names", "1", "remark", "Mine <b>");

        assertThat(refused.select(".fault").text()).contains("Clear names 7 / 7.5, Brief 2 / 2.5", "陳助教 saved them");
        assertThat(refused.select("#item-names, [name=remark]").stream().map(Element::val))
                .containsExactly("1", "Mine <b>");
        answered(400, wu, opened, "#points", "item-names", "1", "seen-points", "");
        assertThat(exported(mei)).containsExactly("80", "9", "89");
        save(wu, refused, "#points", "item-brief", "1");
        assertThat(exported(mei)).containsExactly("80", "2", "82");
    }

    @Test
    void ofManySavesAtOnceExactlyOneIsTaken() throws Exception {
        handIn(mei, 80);
        Document opened = view(chen, mei);
        ExecutorService threads = Executors.newFixedThreadPool(6);
        List<Integer> statuses = new ArrayList<>();
        try {
            for (Future<Integer> status : threads.invokeAll(Stream.of("1", "2", "3", "4", "5", "6")
                    .<Callable<Integer>>map(points ->
                            () -> School.send(chen, opened, "#points", "item-names", points, "item-brief", "0")
                                    .statusCode())
                    .toList())) {
                statuses.add(status.get());
            }
        } finally {
            threads.shutdown();
        }

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);
        assertThat(exported(mei).get(1)).isEqualTo(String.valueOf(statuses.indexOf(200) + 1));
    }

    @Test
    void badPointsAndLinesAreNamedAndNothingIsLost() throws IOException {
        handIn(mei, 80);
        Document page = view(chen, mei);
        for (String bad : List.of("8", "1.25", "-1", "many")) {
            Document refused = answered(400, chen, page, "#points", "item-names", bad, "remark", "Kept");
            assertThat(refused.select(".fault, [name=remark]").text())
                    .contains("Clear names: write whole or half points, from 0 to 7.5", "Kept");
        }
        assertThat(answered(400, chen, page, "#new-comment", "line", "6", "text", "Kept")
                        .select(".fault, [name=text]")
                        .text())
                .contains("from 1 to 5", "Kept");
        assertThat(chen.status(address(mei) + "?attempt=2")).isEqualTo(404);
        assertThat(chen.status(address(hua))).isEqualTo(404);
    }

    @Test
    void commentsSitOnLinesOfAnyFileAndAreOfferedToEveryMarker() throws IOException {
        handIn(
                mei,
                School.scoring("twice", 80),
                new Source("A.java", "class A {}"),
                new Source("b/B.java", "class B {\r\n int x;\r\n}"));
        handIn(hua, 50);
        Document opened = view(chen, mei);
        for (int twice = 0; twice < 2; twice++) {
            save(wu, view(wu, mei), "#new-comment", "file", "1", "line", "2", "text", "Name <x> better");
        }
        Document page = save(chen, opened, "#points", "item-names", "3");

        assertThat(page.select(".line-comment")).hasSize(1);
        assertThat(page.select("#line-1-2, #line-1-2 + .line-comment > p").eachText())
                .containsExactly("int x;", "Name <x> better");
        assertThat(view(chen, hua).select("#written button").eachText()).containsExactly("Name <x> better");

        String field = page.expectFirst(".line-comment textarea").attr("name");
        save(wu, view(wu, mei), ".line-comment form", "remove", "yes");
        Document refused = answered(409, chen, page, ".line-comment form", field, "Say what x is");
        assertThat(save(chen, refused, ".line-comment form")
                        .select(".line-comment > p")
                        .text())
                .isEqualTo("Say what x is");
        assertThat(log())
                .contains(
                        "Attempt 1, b/B.java, line 2. Removed the comment.",
                        "Attempt 1, b/B.java, line 2. Commented: Say what x is");
    }

    @Test
    void theNewestOfEquallyGoodAttemptsIsMarked() throws IOException {
        List.of(100, 100, 40).forEach(score -> handIn(mei, score));

        assertThat(view(chen, mei).expectFirst("#points [name=attempt]").val()).isEqualTo("2");
    }

    @Test
    void aNewerAttemptIsFlaggedUntilStaffKeepOrMoveTheMarks() throws IOException {
        handIn(mei, 80);
        Document opened = view(chen, mei);
        handIn(mei, 90);
        save(chen, opened, "#new-comment", "line", "1", "text", "On the first");
        Document page = save(chen, opened, "#points", "item-names", "7", "item-brief", "2");
        assertThat(page.select("#doubts .notice").eachText())
                .containsExactly(
                        "Attempt 2 was handed in after the marking began.",
                        "The automatic part now comes from attempt 2.");

        page = save(chen, page, "#points", "remark", "No decision");
        assertThat(gradebook(mei)).containsExactly("90", "9 changed since", "99");
        assertThat(teacher.page(overview + "?show=flagged").select("tbody th").text())
                .isEqualTo("沈美玲 B0412");
        save(chen, page, "#points", "confirm", "yes");
        assertThat(gradebook(mei)).containsExactly("90", "9", "99");

        handIn(mei, 10);
        assertThat(gradebook(mei)).contains("9 changed since");
        save(chen, chen.page(address(mei) + "?attempt=2"), "#points");
        assertThat(gradebook(mei)).containsExactly("90", "9", "99");
        assertThat(log())
                .contains("Kept the hand marks on attempt 1.", "Moved the hand marks from attempt 1 to attempt 2.");
        instruct("#published");
        assertThat(as(mei).page(ownPage)
                        .select("section:has(.listing)")
                        .select("h2, .line-comment")
                        .eachText())
                .containsExactly("Attempt 2", "Attempt 1", "On the first");
    }

    @Test
    void aRegradeAndAnotherRuleForWhatCountsAreFlagged() throws Exception {
        handIn(mei, 80);
        mark(mei, "7", "2");
        String regrade = root + "/staff/exercises/twice/regrade";
        save(teacher, teacher.page(regrade), "form[action$=regrade]");
        Instant deadline = Instant.now().plusSeconds(180);
        while (teacher.page(regrade).select("#accept").isEmpty()) {
            assertThat(Instant.now()).isBefore(deadline);
            Thread.sleep(100);
        }
        teacher.press(teacher.page(regrade), "#accept");
        assertThat(gradebook(mei)).containsExactly("4", "9 changed since", "13");
        assertThat(view(chen, mei).select("#doubts").text()).contains("80/100 → 4/10");

        List.of(9, 3).forEach(score -> handIn(hua, School.scoring("twice", score, 10), new Source("Twice.java", "")));
        mark(hua, "1", "1");
        save(teacher, teacher.page(root + "/staff/exercises/twice/rules"), "#rules", "counted", "LAST");
        assertThat(gradebook(hua)).containsExactly("3", "2 changed since", "5");
    }

    @Test
    void sharesAreEvenAndSharingAgainMovesAsLittleAsItCan() throws IOException {
        List<Account> six = IntStream.range(0, 6)
                .mapToObj(i -> enrol(Role.STUDENT, "s" + i, "Student " + i))
                .toList();
        six.forEach(student -> handIn(student, 50));
        share("chen", "wu");
        Map<String, String> first = stores.marking().shares().of("twice");
        Document page = wu.page(wu.page(overview).expectFirst("#start").attr("href"));
        assertThat(page.select("header").text()).contains("Student 1 of 3", "Shared out to 吳助教");
        page = save(
                wu,
                page,
                "#points",
                "item-names",
                "1",
                "item-brief",
                "1",
                "go",
                page.expectFirst("[name=go]").val());
        assertThat(page.select("header").text()).contains("Student 2 of 3", "Marked: 1 of 3", "Shared out to 吳助教");

        handIn(mei, 50);
        handIn(hua, 50);
        assertThat(chen.page(overview).select("#shares li").eachText())
                .containsExactly("陳助教 0 / 3", "吳助教 1 / 3", "Not shared out 0 / 2");
        assertThat(share("chen", "wu")).containsExactly("陳助教 0 / 4", "吳助教 1 / 4");
        assertThat(stores.marking().shares().of("twice")).containsAllEntriesOf(first);
        assertThat(share("chen")).containsExactly("陳助教 0 / 7", "吳助教 1 / 1");
    }

    @Test
    void hiddenNamesAreInNoPageAddressOrFileName() throws IOException {
        Report report = School.scoring("twice", 80);
        CheckResult check = report.checks().get(0);
        Text printed = Text.plain("It printed 沈美玲.");
        handIn(
                mei,
                new Report(
                        "twice",
                        report.status(),
                        "os",
                        List.of(),
                        List.of(),
                        List.of(new CheckResult(
                                "open",
                                check.title(),
                                check.status(),
                                80,
                                100,
                                printed,
                                null,
                                "b0412/Twice.java",
                                1,
                                List.of(),
                                check.hidden(),
                                false))),
                new Source("b0412/Twice.java", "// 作者沈美玲 B0412\nclass Twice {}"));
        mark(mei, "1", "1");
        instruct("#published");
        Client student = as(mei);
        save(student, student.page(ownPage), "#second-look", "reason", "我是沈美玲");
        String open = overview + "?open=" + mei.id();
        assertThat(chen.page(open).html()).contains("沈美玲", "b0412/Twice.java");

        instruct("#anonymous");

        for (Document page : List.of(view(chen, mei), chen.page(overview), chen.page(open))) {
            assertThat(page.html()).doesNotContainIgnoringCase("沈美玲", "B0412", mei.id());
        }
        assertThat(view(chen, mei).select("#code, #report, blockquote").text())
                .contains("// 作者▒▒▒ ▒▒▒", "It printed ▒▒▒.", "我是▒▒▒");
        assertThat(chen.page(root + "/staff/gradebook").select("[href*=open=]")).isEmpty();
    }

    private List<String> share(String... logins) throws IOException {
        List<String> fields = new ArrayList<>(List.of("csrf", teacher.formToken()));
        for (String login : logins) {
            fields.addAll(List.of(
                    "marker", stores.accounts().withLogin(login).orElseThrow().id()));
        }
        return teacher.post(overview + "/share", fields.toArray(String[]::new))
                .parse()
                .select("#shares li")
                .eachText();
    }
}
