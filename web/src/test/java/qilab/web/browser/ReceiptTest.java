package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.account.Credential;
import qilab.web.account.Sessions;
import qilab.web.http.Role;

class ReceiptTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"en, Attempt 1 is handed in, Received", "zh-TW, 第 1 次作答已繳交, 收件時間"})
    void theReceiptGivesWayToTheReport(String language, String handedIn, String received) throws IOException {
        try (Browser browser = Browser.start();
                TestClassroom room = new TestClassroom(folder, SmallCourse.in(folder))) {
            String session = room.issue(Credential.SESSION, room.account(Role.STUDENT, "001", "王小美"));
            browser.command(
                    "Network.setCookie", Map.of("name", Sessions.COOKIE, "value", session, "url", room.url("/")));
            browser.driver.get(room.url("/exercises/twice?lang=" + language));
            browser.find("[data-state=saved]");
            browser.paste(
                    SmallCourse.answer("try { Thread.sleep(1500); } catch (InterruptedException e) { } return n + n;"));
            browser.click("[data-action=check]");

            assertThat(browser.find("[data-waiting] h2").getText()).isEqualTo(handedIn);
            assertThat(browser.violations()).isEmpty();
            assertThat(browser.find("#pane-result .verdict .score").getText()).contains("10");
            assertThat(browser.find(".receipt").getText()).contains(received);
            assertThat(browser.find(".stale").isDisplayed()).isFalse();
            assertThat(browser.errors()).isEmpty();
        }
    }
}
