package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.FluentWait;
import qilab.grader.course.Course;
import qilab.grader.feedback.Source;
import qilab.web.Client;
import qilab.web.TestClassroom;
import qilab.web.account.Account;
import qilab.web.account.CredentialKind;
import qilab.web.account.Sessions;
import qilab.web.gradebook.School;
import qilab.web.http.Role;

/** The sample exercise with every kind of marking, from hand-in to the exported total, with axe on each new page. */
class MarkingJourneyTest {
    private static final Path COURSE = Path.of("../docs/sample-course");
    private static final Path SOLUTION = COURSE.resolve("solutions/library-fines");
    private static final String EXERCISE = "/exercises/library-fines";
    private static final String MARKING = "/staff" + EXERCISE + "/marking";
    private static final String COMMENT = "Say <why> 20 days are the most.";

    @TempDir
    Path folder;

    private Browser browser;
    private TestClassroom room;
    private Account teacher;
    private Account chen;
    private Account wu;
    private Account mei;
    private Account hua;

    @Test
    void twoAssistantsMarkAndTheTotalsReachStudentsAndTheExport() throws IOException {
        Course course = Course.at(COURSE);
        try (Browser browser = Browser.start();
                TestClassroom room = new TestClassroom(folder, () -> course)) {
            this.browser = browser;
            this.room = room;
            teacher = room.account(Role.INSTRUCTOR, "lin", "林老師");
            chen = room.account(Role.ASSISTANT, "chen", "陳助教");
            wu = room.account(Role.ASSISTANT, "wu", "吳助教");
            mei = room.account(Role.STUDENT, "B0412", "沈美玲");
            hua = room.account(Role.STUDENT, "B0977", "Hua Lin");

            handIn();
            shareOut();
            boolean chenHasMei = firstWorkOf(chen).contains("Charged_days");
            markByKeyboard(chenHasMei ? chen : wu);
            markAndMeetAColleague(chenHasMei ? wu : chen, chenHasMei ? chen : wu);
            publishAndRead();

            assertThat(room.signedIn(teacher)
                            .request("/staff/gradebook.csv")
                            .execute()
                            .body()
                            .lines())
                    .anySatisfy(row -> assertThat(row).endsWith("library-fines:hand,library-fines:total"))
                    .anySatisfy(row -> assertThat(row)
                            .startsWith("B0412,")
                            .contains(",108,")
                            .endsWith(",6.5,114.5"))
                    .anySatisfy(row -> assertThat(row)
                            .startsWith("B0977,")
                            .contains(",110,")
                            .endsWith(",10,120"));
            assertThat(browser.errors()).isEmpty();
        }
    }

    private void handIn() throws IOException {
        String right = Files.readString(SOLUTION.resolve("reference/Fines.java"));
        String tests = Files.readString(SOLUTION.resolve("model-tests/FinesTest.java"));
        // One real grading is enough.
        room.stores()
                .submissions()
                .add(
                        hua.id(),
                        List.of(new Source("Fines.java", right), new Source("FinesTest.java", tests)),
                        room.clock.instant(),
                        School.scoring("library-fines", 110, 110));

        open(mei, EXERCISE);
        browser.find("[data-state=saved]");
        browser.paste("// 沈美玲 B0412\n" + right.replace("chargedDays", "Charged_days"));
        browser.click(".files [value='FinesTest.java']");
        browser.find(".files [aria-pressed=true][value='FinesTest.java']");
        browser.settle();
        browser.paste(tests);
        browser.click("[data-action=check]");
        // A grading with students' tests can outlast the browser's patience on a busy machine.
        new FluentWait<>(room.stores().marks())
                .withTimeout(Duration.ofMinutes(10))
                .until(marks -> marks.of(mei.id(), "library-fines").points() != null);
        assertThat(browser.find(".own-mark").getText()).contains("Automatic part 108 / 110", "Not published yet");
        assertThat(texts(".check .points"))
                .containsExactlyInAnyOrder("30 / 30", "10 / 10", "30 / 30", "30 / 30", "8 / 10");
    }

    private void shareOut() {
        open(teacher, "/staff" + EXERCISE);
        assertThat(browser.find("#similarity tbody tr").getText()).contains("沈美玲", "Hua Lin");
        leaveBy(() -> browser.click(".ways [href$=marking]"));
        leaveBy(() -> browser.click("#share button"));
        leaveBy(() -> browser.click("#anonymous button"));
        assertThat(texts("#shares strong")).containsExactly("0 / 1", "0 / 1");
        inspect();
    }

    private String firstWorkOf(Account marker) throws IOException {
        Client client = room.signedIn(marker);
        return client.page(client.page(MARKING).expectFirst("#start").attr("href"))
                .text();
    }

    private void markByKeyboard(Account marker) {
        open(marker, MARKING);
        leaveBy(() -> browser.click("#start"));
        assertThat(browser.driver.getPageSource()).contains("Charged_days").doesNotContain("沈美玲", "B0412");

        browser.keys("1", "2", "2", "f", "r", "Just fine, 1 or 2 notes", Keys.ESCAPE);
        browser.script("dispatchEvent(new KeyboardEvent('keydown', {key: '1', isComposing: true}))");
        browser.driver.navigate().refresh();
        assertThat(values("#points .item input, [name=remark]"))
                .containsExactly("4", "0", "2.5", "Just fine, 1 or 2 notes");

        browser.keys(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, "c", COMMENT, Keys.ESCAPE, "j");
        assertThat(browser.script("document.activeElement.name"))
                .as("unsaved words hold the marker back")
                .isEqualTo("text");
        leaveBy(() -> browser.shortcut(Keys.CONTROL, Keys.ENTER));
        assertThat(browser.find("#line-0-5 + .line-comment > p").getText()).isEqualTo(COMMENT);
        inspect();

        browser.driver.manage().deleteAllCookies();
        leaveBy(() -> browser.keys("j"));
        leaveBy(() -> browser.click(".mishap .primary"));
        open(marker, values("[name=next]").get(0));
        leaveBy(() -> browser.keys("j"));
        assertThat(browser.find("#progress").getText()).isEqualTo("Marked: 1 of 2");
    }

    private void markAndMeetAColleague(Account marker, Account colleague) throws IOException {
        open(marker, MARKING + "?lang=zh-TW&theme=dark");
        leaveBy(() -> browser.click("#start"));
        browser.click("#line-1-3");
        browser.keys("why", Keys.DOWN, Keys.ENTER);
        leaveBy(() -> browser.shortcut(Keys.CONTROL, Keys.ENTER));
        assertThat(browser.find("#line-1-3 + .line-comment > p").getText()).isEqualTo(COMMENT);

        Client other = room.signedIn(colleague);
        String path = URI.create(browser.driver.getCurrentUrl()).getPath();
        School.send(other, other.page(path), "#points", "item-names", "0.5");
        leaveBy(() -> browser.keys("f", "s"));
        assertThat(browser.find(".fault").getText()).contains(colleague.name(), "0.5 / 4");
        assertThat(values("#points .item input")).containsExactly("4", "3.5", "2.5");
        inspect();
        browser.keys("j");
        assertThat(browser.script("document.activeElement.textContent"))
                .as("only a deliberate save replaces theirs")
                .isEqualTo("儲存");
        leaveBy(() -> browser.keys("s"));
        assertThat(browser.find("#total").getText()).isEqualTo("120 / 120");
    }

    private void publishAndRead() {
        open(teacher, MARKING + "?lang=en&theme=light");
        List<String> students = texts("tbody th");
        leaveBy(() -> browser.click("tbody a"));
        leaveBy(() -> browser.keys("j"));
        assertThat(texts("h1")).containsExactly(students.get(1));
        leaveBy(() -> browser.keys("k"));
        assertThat(texts("h1")).containsExactly(students.get(0));

        open(teacher, MARKING);
        leaveBy(() -> browser.click("#published button"));
        open(teacher, "/staff/gradebook");
        assertThat(texts("[data-student=B0412] td")).containsSequence("108", "6.5", "114.5");
        inspect();

        open(mei, EXERCISE);
        leaveBy(() -> browser.click(".deadlines a"));
        browser.resize(360, 800);
        assertThat(texts("#total, #remark, .line-comment"))
                .containsExactly("114.5 / 120", "Just fine, 1 or 2 notes", COMMENT);
        browser.find("[name=reason]").sendKeys("total 有呼叫 forBook");
        inspect();
        leaveBy(() -> browser.click("#second-look button"));

        open(chen, MARKING + "?show=asked");
        leaveBy(() -> browser.click("tbody a"));
        assertThat(browser.find("#answer blockquote").getText()).isEqualTo("total 有呼叫 forBook");
        inspect();
    }

    private void signIn(Account account) {
        String session = room.issue(CredentialKind.SESSION, account);
        browser.setCookie(URI.create(room.url("/")), Sessions.COOKIE, session);
    }

    private void open(Account account, String path) {
        signIn(account);
        browser.driver.get(room.url(path));
    }

    private void leaveBy(Runnable action) {
        browser.script("document.body.dataset.left = true");
        action.run();
        browser.find("body:not([data-left]) main");
        browser.await("its scripts", () -> browser.script("document.readyState").equals("complete"));
    }

    private List<String> texts(String selector) {
        return browser.all(selector).stream().map(WebElement::getText).toList();
    }

    private List<String> values(String selector) {
        return browser.all(selector).stream()
                .map(field -> field.getDomProperty("value"))
                .toList();
    }

    private void inspect() {
        String page = browser.driver.getCurrentUrl();
        assertThat(browser.violations()).as(page).isEmpty();
    }
}
