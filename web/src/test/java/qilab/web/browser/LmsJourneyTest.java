package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import qilab.web.SmallCourse;
import qilab.web.lti.LmsVisit;
import qilab.web.lti.MockLms;

/** From an LMS's frame and back, in a browser that blocks third-party cookies. */
class LmsJourneyTest extends InClassroom {
    private String lmsTab;

    @Test
    void anInstructorLinksPicksAndImportsAndAStudentsMarkArrives() throws IOException {
        try (MockLms lms = new MockLms(room.url(""))) {
            room.stores().platforms().save(lms.platform());
            lmsTab = browser.driver.getWindowHandle();
            linkAndPick(lms);
            importStudents(lms);

            launch(lms, lms.visit("2", "s2", "Learner").studentId("004").to("twice", "14"));
            browser.find("#sign-in");
            assertAccessible();

            lms.services.failWith(503);
            launch(lms, lms.visit("2", "s3", "Learner").to("twice", "14"));
            browser.find("[data-state=saved]");
            assertThat(browser.find(".me").getText()).isEqualTo("陳小華");
            browser.paste(SmallCourse.WRONG);
            browser.click("[data-action=check]");
            browser.await("the hand-in", () -> submissions() == 1);

            launch(lms, lms.visit("2", "t", "Instructor"));
            browser.find("nav.staff");
            browser.await("the failure in the gradebook", () -> {
                browser.driver.get(room.url("/classes/j101-2/staff/gradebook?lang=zh-TW"));
                return !browser.all("#lms li").isEmpty();
            });
            assertAccessible();
            lms.services.failWith(0);
            browser.click("#lms li button");
            browser.await(
                    "the mark in the LMS", () -> lms.services.grade("14", "s3").equals("4/10"));

            browser.driver.manage().deleteAllCookies();
            room.stores().serverAccounts().setAdministrator(mei.id(), true);
            signIn(mei);
            browser.driver.get(room.url("/admin/lms"));
            assertAccessible();
        }
    }

    private void linkAndPick(MockLms lms) {
        launch(lms, lms.visit("2", "t", "Instructor").picking(true));
        browser.find("#new-class");
        assertAccessible();
        browser.click("#new-class button");
        browser.click("[value=twice]");
        browser.click("[value=last]");
        assertAccessible();
        browser.click("#picker .primary");
        browser.find("#left");
        assertAccessible();
        String window = browser.driver.getWindowHandle();

        browser.driver.switchTo().window(lmsTab);
        browser.await("the answer at the LMS", () -> !lms.picked.isEmpty());
        browser.driver.switchTo().frame(0);
        browser.find("#added");
        assertThat(lms.picked)
                .singleElement()
                .satisfies(
                        items -> assertThat(items.findValuesAsText("exercise")).containsExactly("twice", "last"));
        browser.driver.switchTo().window(window);
    }

    /** The list has three pages. Two students give one id. */
    private void importStudents(MockLms lms) {
        lms.services.enrol("t", "Instructor", "林老師", "", "Active");
        lms.services.enrol("s1", "Learner", "Ming Wang", "002", "Active");
        lms.services.enrol("s2", "Learner", "李大同", "004", "Active");
        lms.services.enrol("s4", "Learner", "Tong Li", "004", "Active");
        lms.services.enrol("s3", "Learner", "陳小華", "003", "Active");
        browser.driver.get(room.url("/classes/j101-2/staff/lms"));
        browser.click("form[action$=members] button");
        browser.find("#import");
        assertThat(browser.all("tbody tr")).hasSize(4);
        assertAccessible();
        browser.click("#import button");
        browser.click("form.waiting [name=new]");
        browser.find("[data-login='004']");
        assertAccessible();
    }

    private void launch(MockLms lms, LmsVisit visit) {
        browser.driver.switchTo().window(lmsTab);
        browser.closeOtherTabs();
        browser.blockThirdPartyCookies();
        browser.driver.get(lms.pageOf(visit));
        browser.driver.switchTo().frame(0);
        browser.find("#open");
        assertThat(browser.script("(document.cookie = 'a=1; SameSite=None; Secure', document.cookie)"))
                .as("cookies in the frame")
                .isEqualTo("");
        browser.click("#open");
        browser.await("the new window", () -> browser.driver.getWindowHandles().size() == 2);
        browser.driver.getWindowHandles().stream()
                .filter(tab -> !tab.equals(lmsTab))
                .forEach(browser.driver.switchTo()::window);
    }

    private void assertAccessible() {
        browser.resize(360, 700);
        assertThat(browser.violations()).as(browser.driver.getCurrentUrl()).isEmpty();
        browser.resize(1280, 800);
    }
}
