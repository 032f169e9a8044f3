package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Alert;
import org.openqa.selenium.support.ui.Select;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.account.CredentialKind;
import qilab.web.http.Link;
import qilab.web.http.Role;
import qilab.web.site.Stores;

/** The instructor's pages about people. */
class PeoplePagesTest {
    private static Browser browser;

    @TempDir
    Path folder;

    private TestClassroom classroom;
    private AccountStore accounts;

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void start() throws IOException {
        browser = browser == null ? Browser.start() : browser;
        classroom = new TestClassroom(folder, SmallCourse.in(folder));
        accounts = new Stores(classroom.database(), classroom.clock).accounts();
        signIn(classroom, "林老師");
    }

    @AfterEach
    void stop() {
        if (classroom != null) {
            classroom.close();
            assertThat(browser.errors()).isEmpty();
        }
    }

    @Test
    void thePreviewShowsTheColumnsAndImportsOnlyWhatItHasShown() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "編號,Matrikel,姓名,Kurs\n1,s1,王小明,A\n2,s2,陳美玲,B\n");
        open("/staff/roster");
        browser.find("[name=file]").sendKeys(file.toString());
        follow("main button");
        assertThat(browser.find(".fault").getText()).contains("running numbers");
        assertThat(browser.all("[name=column]"))
                .map(column -> column.getDomProperty("value"))
                .containsExactly("skip", "skip", "name", "skip");

        choose("#column-2", "id");
        follow("[formaction]");
        assertThat(browser.find(".people").getText()).contains("s1 王小明");
        assertThat(browser.violations()).isEmpty();
        choose("#column-4", "section");
        follow("main button");
        assertThat(browser.find(".fault").getText()).contains("Nothing was imported");
        assertThat(accounts.students()).isEmpty();
        follow("main button");

        assertThat(accounts.students())
                .map(student -> student.person().oneLine())
                .containsExactly("s1, 王小明, A", "s2, 陳美玲, B");
    }

    @Test
    void anOldFormIsRefusedKeepsWhatWasTypedAndRestoresNoRole() throws IOException {
        String path = "/staff/people/"
                + classroom.account(Role.INSTRUCTOR, "chen", "陳老師").id();
        open(path);
        browser.find("[name=email]").sendKeys("chen@example.edu");
        Client other = classroom.instructor();
        other.post(path, "csrf", other.formToken(), "login", "chen", "name", "陳同學", "role", "student");

        follow(".fields button");

        assertThat(browser.find(".fault").getText()).contains("Nothing was saved", "陳同學 (Student)");
        assertThat(browser.find("[name=email]").getDomProperty("value")).isEqualTo("chen@example.edu");
        assertThat(accounts.students())
                .map(student -> student.person().oneLine())
                .containsExactly("chen, 陳同學");
        follow(".fields button");
        assertThat(accounts.students())
                .map(student -> student.person().oneLine())
                .containsExactly("chen, 陳同學, chen@example.edu");
    }

    @Test
    void anotherButtonAsksBeforeItDropsTypedDetails() {
        open("/staff/people/" + classroom.account(Role.STUDENT, "007", "王小明").id());
        browser.find("[name=section]").sendKeys("甲班");

        browser.click("[name=active]");

        Alert question = browser.driver.switchTo().alert();
        assertThat(question.getText()).contains("not saved");
        question.dismiss();
        follow(".fields button");
        assertThat(accounts.students())
                .filteredOn(Account::active)
                .map(Account::section)
                .containsExactly("甲班");
    }

    @Test
    void aNewPersonIsAStudentAndReloadingShowsTheSameLink() throws IOException {
        open("/staff/new-person");
        browser.find("[name=login]").sendKeys("007");
        browser.find("[name=name]").sendKeys("王小明");
        follow("main button");
        assertThat(accounts.students()).map(Account::login).containsExactly("007");
        assertLinkOutlivesAReload();

        open("/staff/people/" + accounts.students().get(0).id());
        follow("[action$='/link'] button");
        assertLinkOutlivesAReload();
    }

    @Test
    void slipsPrintOnBarePaper() {
        Chromium chromium = browser.onlyInChromium("WebDriver cannot show a page in its print style");
        classroom.account(Role.STUDENT, "007", "王小明");
        open("/staff/people");
        follow("[value=slips]");

        chromium.command("Emulation.setEmulatedMedia", Map.of("media", "print"));
        Object painted = browser.script("""
                [...document.querySelectorAll('html, body, main, main *')]
                    .filter(part => part.checkVisibility() && getComputedStyle(part).backgroundColor != 'rgba(0, 0, 0, 0)')
                    .map(part => part.tagName)""");
        chromium.command("Emulation.setEmulatedMedia", Map.of("media", ""));

        assertThat(painted).isEqualTo(List.of());
    }

    @Test
    void twoClassroomsOnOneHostKeepTheirOwnSessions(@TempDir Path elsewhere) throws IOException {
        try (TestClassroom second = new TestClassroom(elsewhere, SmallCourse.in(elsewhere))) {
            signIn(second, "吳老師");
            open("/account");
            assertThat(browser.all(".me")).map(name -> name.getText()).containsExactly("林老師");
            follow("[action='/sign-out'] button");

            browser.driver.get(second.url("/account"));
            assertThat(browser.all(".me")).map(name -> name.getText()).containsExactly("吳老師");
        }
    }

    private void assertLinkOutlivesAReload() throws IOException {
        String link = browser.find(".slips code").getText();
        browser.script("document.body.dataset.left = true");
        browser.driver.navigate().refresh();
        browser.find("body:not([data-left]) main");

        assertThat(browser.all(".slips code")).map(code -> code.getText()).containsExactly(link);
        assertThat(new Client("").status(link)).isEqualTo(200);
    }

    private static void signIn(TestClassroom room, String name) {
        Account instructor = room.account(Role.INSTRUCTOR, "teacher", name);
        browser.driver.get(Link.WELCOME.at(room.url(""), room.issue(CredentialKind.LINK, instructor)));
        browser.find("[name=password]").sendKeys("long enough");
        browser.find("[name=again]").sendKeys("long enough");
        follow("main button");
    }

    private void open(String path) {
        browser.driver.get(classroom.url(path));
    }

    private static void choose(String select, String value) {
        new Select(browser.find(select)).selectByValue(value);
    }

    private static void follow(String selector) {
        browser.script("document.body.dataset.left = true");
        browser.click(selector);
        browser.find("body:not([data-left]) main");
    }
}
