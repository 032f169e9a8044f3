package qilab.web.lti;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestSite;
import qilab.web.account.Account;
import qilab.web.gradebook.School;
import qilab.web.http.Role;
import qilab.web.mark.OwnMark;

class ScoreDeliveryTest extends WithLms {
    private Account mei;

    @BeforeEach
    void enrol() {
        mei = onRoster("mei");
    }

    @AfterEach
    void mend() {
        lms.services.failure = 0;
        lms.services.canvas = false;
        lms.services.answerHeldScores();
    }

    @Test
    void aHandInReachesEveryColumnOfItsExerciseThoughOneIsFoundLater() throws Exception {
        Client browser = launch();
        browser.postJson(
                        root + "/api/exercises/twice/submissions",
                        MockLms.JSON.writeValueAsString(Map.of("source", SmallCourse.WRONG)))
                .execute();
        awaitGrade("4/10");
        entered(visit("lin", "Instructor").to("twice", own("second")));

        await(() -> lms.services.grade(own("second"), own("mei")), "4/10");
        await(this::cell, "4 LMS: 4/10");

        school.course.write(
                "solutions/twice/checks/TwiceChecks.java",
                Files.readString(school.course.root().resolve("solutions/twice/checks/TwiceChecks.java"))
                        .replace("points = 4", "points = 14"));
        save("/staff/exercises/twice/regrade", "form[action$=regrade]");
        await(
                () -> site.signedIn(teacher)
                        .page(root + "/staff/exercises/twice/regrade")
                        .select("[formaction$=accept]")
                        .size(),
                1);
        Client staff = site.signedIn(teacher);
        staff.press(staff.page(root + "/staff/exercises/twice/regrade"), "[formaction$=accept]");
        awaitGrade("14/20");
        assertThat(lms.services.refusals).doesNotContain(name);
    }

    @Test
    void theMarkFollowsRulesExtensionsAndOverrides() throws Exception {
        launch();
        store(mei, School.scoring("twice", 80));
        save("/staff/exercises/twice/rules", "#rules", "due", minute(-120), "penalty", "25");
        awaitGrade("60/100");
        save(School.pageOf(mei, "twice"), "#extension", "due", minute(120));
        awaitGrade("80/100");
        override("91");
        awaitGrade("91/100");
        assertThat(lms.services.refusals)
                .as("no timestamp was in the second of the one before")
                .doesNotContain(name);
    }

    @Test
    void handMarksArriveOncePublishedAndFollowTheRubric() throws Exception {
        String settings = "exercises/twice/exercise.yaml";
        String plain = Files.readString(school.course.root().resolve(settings));
        String rubric = "rubric: {points: 7.5, items: {names: {title: Names, points: 7.5}}}";
        String marking = "/staff/exercises/twice/marking";
        try {
            school.course.write(settings, plain + rubric);
            launch();
            store(mei, School.scoring("twice", 80));
            save(marking + "?open=" + mei.id(), "#points", "item-names", "2.5");
            awaitGrade("80/107.5");

            save(marking, "#published");
            awaitGrade("82.5/107.5");

            school.course.write(settings, plain + rubric.replace("7.5", "15"));
            gradebook();
            awaitGrade("85/115");
        } finally {
            school.course.write(settings, plain);
        }
    }

    @Test
    void hiddenResultsArriveWhenTheClockShowsThem() throws Exception {
        launch();
        store(mei, School.withHidden("twice", 60, 30));
        save("/staff/exercises/twice/rules", "#rules", "close", minute(600));
        awaitGrade("60/100");
        String close = minute(60);
        school.at(close + ":58Z");
        save("/staff/exercises/twice/rules", "#rules", "close", close);

        awaitGrade("90/100");
        assertThat(site.clock.instant()).isAfter(Instant.parse(close + ":59Z"));
        assertThat(lms.services.history(name, own("mei"))).containsExactly("60/100", "90/100");
    }

    @Test
    void anOverrideWaitsForHiddenResultsAndCanBeWithdrawn() throws Exception {
        Account hua = onRoster("hua");
        launch();
        entered(student("hua").studentId(hua.login()));
        save("/staff/exercises/twice/rules", "#rules", "close", minute(600));
        store(hua, School.withHidden("twice", 50, 40));
        save(School.pageOf(hua, "twice"), "#override", "points", "99", "reason", "Right");
        override("70");
        awaitGrade("70/100");
        save(School.pageOf(mei, "twice"), "#override", "remove", "yes");

        awaitGrade("-");
        await(() -> lms.services.history(name, own("hua")), List.of("50/100"));
    }

    @Test
    void aFailureShowsItsReasonAndIsRetriedAfterARestart() throws Exception {
        lms.services.failure = 307;
        launch();
        store(mei, School.scoring("twice", 10));
        override("55");
        await(this::cell, "55 overriddennot arrived");
        assertThat(gradebook().select("#lms li").text())
                .contains(mei.login(), "status 307", "keeps trying", "Send again");

        site.close();
        lms.services.failure = 0;
        site.start();
        awaitGrade("55/100");
        await(() -> gradebook().select("#lms p").first().text(), "Arrived: 1. On their way: 0. Not arrived: 0.");
    }

    @Test
    void sendAgainRepeatsAMarkThatCanvasRefusedOrLost() throws Exception {
        lms.services.canvas = true;
        lms.services.unpublished.add(name);
        store(onRoster("absent"), School.scoring("twice", 10));
        launch();
        override("55");
        await(() -> gradebook().select("#lms li").text().contains("is published"), true);
        assertThat(gradebook().select("[data-student^=absent] td a").first().text())
                .isEqualTo("10 not in the LMS");
        Client staff = site.signedIn(teacher);
        Document refused = gradebook();

        lms.services.unpublished.clear();
        lms.services.scopes.clear();
        staff.post(
                root + "/staff/lms/send-again",
                "csrf",
                staff.formToken(),
                "cell",
                refused.expectFirst("#lms li button").val());
        await(this::cell, "55 overriddenLMS: 55/100");
        save("/staff/gradebook", "#lms form");
        await(() -> lms.services.history(name, own("mei")), List.of("55/100", "55/100"));
    }

    @Test
    void aSlowPlatformHoldsUpNoGradingAndNeverEndsWithTheOlderMark() throws Exception {
        Client browser = launch();
        try (LtiSite secondServer = new LtiSite(stores.lti(), any -> null, TestSite.GRADER)) {
            secondServer.start();
            lms.services.holdScores();
            int begun = lms.services.scoresBegun.get();
            store(mei, School.scoring("twice", 10));
            override("20");
            await(() -> lms.services.scoresBegun.get() > begun, true);
            override("30");
            String id = Client.json(browser.postJson(
                                    root + "/api/exercises/last/submissions",
                                    MockLms.JSON.writeValueAsString(Map.of("source", SmallCourse.RIGHT)))
                            .execute())
                    .path("id")
                    .asText();
            await(
                    () -> Client.json(browser.request(root + "/api/submissions/" + id)
                                    .execute())
                            .path("state")
                            .asText(),
                    "done");

            lms.services.answerHeldScores();
            await(this::cell, "30 overriddenLMS: 30/100");
            assertThat(lms.services.history(name, own("mei"))).isSorted().endsWith("30/100");
        }
    }

    @Test
    void aTokenGoesToNoInsecureAddressAndStaffCanForgetItsColumn() throws Exception {
        entered(student("mei")
                .studentId(mei.login())
                .with(
                        LmsVisit.SPEC + "lti-ags/claim/endpoint",
                        Map.of("lineitem", lms.issuer().replace("http:", "ftp:") + "/item")));
        store(mei, School.scoring("twice", 10));
        override("55");
        await(
                () -> gradebook().select("#lms li").text().contains("must be an address that starts with https://"),
                true);

        save(
                "/staff/lms",
                "form[action$=forget]",
                "column",
                site.signedIn(teacher)
                        .page(root + "/staff/lms")
                        .expectFirst("[name=column]")
                        .val());
        assertThat(gradebook().select("#lms li")).isEmpty();
    }

    @Test
    void aDisconnectedStudentKeepsNoMarkOfTheAccount() throws Exception {
        launch();
        store(mei, School.scoring("twice", 10));
        launch();
        awaitGrade("10/100");
        save("/staff/lms", "form[action$=disconnect]", "subject", own("mei"));
        awaitGrade("-");
    }

    @Test
    void aStudentWhoComesBackGetsTheMarkThatChangedMeanwhile() throws Exception {
        launch();
        String person = "/staff/people/" + mei.id();
        save(person, "form[action$=active]", "active", "false");
        awaitComparisons();
        store(mei, School.scoring("twice", 10));
        save(person, "form[action$=active]", "active", "true");
        awaitGrade("10/100");
    }

    @Test
    void signingInOnceFromAnotherCourseSendsThisCoursesMarksToo() throws Exception {
        store(mei, School.scoring("twice", 10));
        entered(visit("lin", "Instructor"));
        student("mei").studentId(mei.login()).in(site.stranger());
        awaitComparisons();

        stores.lmsIdentities().prove(lms.issuer(), new LmsMember(own("mei"), Role.STUDENT, "", "", ""), mei.id());
        awaitGrade("10/100");
    }

    @Test
    void anExerciseShowsNoMarkUntilTheClockReleasesIt() throws Exception {
        launch();
        save("/staff/exercises/twice/rules", "#rules", "release", minute(600));
        store(mei, School.scoring("twice", 10));
        OwnMark unreleased = stores.marks().own(mei.id(), List.of("twice")).get("twice");
        assertThat(LmsScore.of(unreleased, unreleased::mark)).isEqualTo(LmsScore.NONE);
        assertThat(unreleased.terms().nextChange(unreleased.now()))
                .contains(unreleased.terms().assignment().release());
    }

    @Test
    void retriesStartSoonSlowDownAndEnd() {
        assertThat(ScoreDelivery.retryAfter(0)).isLessThan(Duration.ofMinutes(1));
        assertThat(ScoreDelivery.retryAfter(100)).isEqualTo(Duration.ofHours(1));
        assertThat(ScoreDelivery.retryAfter(180)).isNull();
    }

    private Client launch() throws IOException {
        return entered(student("mei").studentId(mei.login()));
    }

    private void override(String points) throws IOException {
        save(School.pageOf(mei, "twice"), "#override", "points", points, "reason", "By hand");
    }

    /** After this, only a new change can send a mark. */
    private void awaitComparisons() throws Exception {
        await(
                () -> site.database()
                        .<Integer>read(handle -> handle.select(
                                        "SELECT COUNT(*) FROM delivery_tasks WHERE task_name = ? AND task_instance LIKE ?",
                                        ScoreStore.COMPARE,
                                        "% " + stores.classId() + " %")
                                .mapTo(Integer.class)
                                .one()),
                0);
    }

    private void awaitGrade(String grade) throws Exception {
        await(() -> lms.services.grade(name, own("mei")), grade);
    }

    private Document gradebook() throws IOException {
        return site.signedIn(teacher).page(root + "/staff/gradebook");
    }

    private String cell() throws IOException {
        return gradebook().expectFirst("[data-student^=mei] td a").text();
    }

    /** As a form takes it. */
    private static String minute(int fromNow) {
        return site.clock.instant().plusSeconds(60L * fromNow).toString().substring(0, 16);
    }
}
