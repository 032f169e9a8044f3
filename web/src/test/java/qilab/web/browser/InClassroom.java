package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.account.Account;
import qilab.web.account.CredentialKind;
import qilab.web.account.Sessions;
import qilab.web.http.Role;

/** A fresh classroom for each test, with one student signed in, and one browser for each class. */
abstract class InClassroom {
    static final String TWICE = "/exercises/twice";

    static Browser browser;

    @TempDir
    Path folder;

    SmallCourse course;
    TestClassroom room;
    Account mei;

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    @BeforeEach
    void start() throws IOException {
        browser = browser == null ? Browser.start() : browser;
        course = SmallCourse.in(folder);
        room = new TestClassroom(folder, course);
        mei = room.account(Role.STUDENT, "001", "王小美");
        signIn(mei);
    }

    @AfterEach
    void stop() {
        if (room != null) {
            List<String> errors = browser.errors();
            browser.closeOtherTabs();
            browser.driver.manage().deleteAllCookies();
            browser.driver.get("about:blank");
            room.close();
            assertThat(errors).isEmpty();
        }
    }

    /** As if in another tab: the page that is open is not told. */
    void signIn(Account account) {
        String session = room.issue(CredentialKind.SESSION, account);
        browser.setCookie(URI.create(room.url("/")), Sessions.COOKIE, session);
    }

    void open(String editor) {
        browser.driver.get(room.url(editor));
        browser.find("[data-state=saved]");
    }

    int submissions() {
        return room.database()
                .read(handle -> handle.select("SELECT COUNT(*) FROM submission")
                        .mapTo(Integer.class)
                        .one());
    }
}
