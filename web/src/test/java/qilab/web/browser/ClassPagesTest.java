package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.web.account.Account;
import qilab.web.gradebook.School;
import qilab.web.http.Role;
import qilab.web.similarity.SimilarityPagesTest;
import qilab.web.site.Stores;

class ClassPagesTest extends InClassroom {
    @Test
    void textThatWaitsInTheBrowserGoesOnlyToItsOwnClass() {
        Stores second = room.addClass("second", null);
        room.enrol(second, Role.STUDENT, mei.login(), mei.name());
        Exercise twice = Course.at(course.root()).exercise("twice");
        open("/classes/second" + TWICE);
        browser.disconnect("/draft");
        browser.paste("// for the second class");
        browser.find("[data-state=stashed]");

        open(TWICE);
        assertThat(browser.code()).doesNotContain("second");

        open("/classes/second" + TWICE);
        browser.await(
                "the text is saved",
                () -> second.drafts()
                        .current(mei.id(), twice)
                        .sources()
                        .get(0)
                        .text()
                        .contains("second"));
        assertThat(room.stores().drafts().started(mei.id())).isEmpty();
        browser.errors();
    }

    @Test
    void theClassPageListsSimilarPairsWhoseMatchesLeadToEachOther() {
        Map.of(
                        mei,
                        SimilarityPagesTest.ORIGINAL,
                        room.account(Role.STUDENT, "002", "李大同"),
                        SimilarityPagesTest.DISGUISED)
                .forEach((student, code) -> room.stores()
                        .submissions()
                        .add(
                                student.id(),
                                List.of(new Source("Twice.java", code)),
                                room.clock.instant(),
                                School.scoring("twice", 50)));
        signIn(room.account(Role.ASSISTANT, "assistant", "陳助教"));
        browser.driver.get(room.url("/staff/exercises/twice?lang=zh-TW"));

        assertThat(browser.find("#similarity tbody tr").getText()).contains("001 王小美 與 002 李大同", "100%");
        assertThat(browser.violations()).isEmpty();
        browser.click("#similarity .button");
        browser.find("#compare");
        assertThat(browser.violations()).isEmpty();
        browser.click(".similar-pairs a");
        browser.click("#left-1");
        browser.find("#right-1:target");
        assertThat(browser.violations()).isEmpty();
    }

    @Test
    void thePagesAreAccessibleAndFitAPhone() {
        room.instructor();
        Account teacher =
                room.enrol(room.addClass("java-2031-spring-evening-section", null), Role.INSTRUCTOR, "teacher", "");
        room.stores().classChanges().setArchived(null, room.stores().classes().first(), true);
        signIn(teacher);
        browser.resize(360, 740);
        for (String path :
                List.of("/classes", "/staff/class?lang=zh-TW", "/admin?lang=en", "/admin/accounts/" + mei.id())) {
            browser.driver.get(room.url(path));
            assertThat(browser.violations()).as(path).isEmpty();
            assertThat(browser.pageWidth()).as(path).isLessThanOrEqualTo(360);
        }
        browser.resize(1280, 800);
    }
}
