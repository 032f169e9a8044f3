package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;

/** From an empty classroom to a mark, as its instructor and one student go, with axe on every page on the way. */
class ClassroomJourneyTest {
    private static final String PASSWORD = "red general 帥";

    @TempDir
    Path folder;

    private Browser browser;
    private TestClassroom classroom;
    private String language;

    @ParameterizedTest
    @CsvSource({"en, light, 1280, Hand in", "zh-TW, dark, 360, 繳交"})
    void anInstructorSetsUpAndAStudentHandsIn(String language, String theme, int width, String handIn)
            throws IOException {
        try (Browser browser = Browser.start();
                TestClassroom classroom = new TestClassroom(folder, SmallCourse.in(folder))) {
            this.browser = browser;
            this.classroom = classroom;
            this.language = language;
            browser.resize(width, 800);
            setUp(theme);
            String link = importRoster();
            setRules();
            signOut();

            browser.driver.get(link);
            send("main button", "password", PASSWORD, "again", PASSWORD);
            follow("[data-exercise=twice] h3 a");
            handIn(handIn);
            follow(".me");
            follow("[action='/account/tokens'] .button");
            assertThat(browser.find("#token").getText()).startsWith("qilab_");
            signOut();

            open("/staff/gradebook");
            send("main button", "login", "lin", "password", PASSWORD);
            mark();
            assertThat(browser.errors()).isEmpty();
        }
    }

    private void setUp(String theme) {
        String path = classroom.setupPath().orElseThrow();
        open(path + "?lang=" + language + "&theme=" + theme);
        send("main button", "name", "林老師", "login", "lin", "password", PASSWORD, "again", PASSWORD);
    }

    /** @return the first student's link */
    private String importRoster() throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.csv"), "學號,姓名,班級\n007,王小明,甲班\n008,Amy Lee,乙班\n");
        follow("[href='/staff/roster']");
        send("main button", "file", roster.toString());
        follow("main button");
        follow("[value=slips]");
        String link = browser.find(".slips code").getText();
        inspect();
        open("/staff/new-person");
        inspect();
        assertThat(browser.script("""
                        document.querySelector('main button')
                            .dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true, cancelable: true}))"""))
                .as("the second half of a double click goes through")
                .isEqualTo(false);
        open("/staff/people?q=amy");
        follow(".people a");
        return link;
    }

    private void setRules() {
        follow(".staff [href='/staff/schedule']");
        follow("[href='/staff/exercises/twice/rules']");
        send("#rules button", "attempts", "3");
    }

    private void handIn(String label) {
        browser.find("[data-state=saved]");
        browser.all(".panes [href='#pane-code']").stream()
                .filter(WebElement::isDisplayed)
                .forEach(WebElement::click);
        assertThat(browser.find("[data-action=check]").getText()).startsWith(label);
        browser.paste(SmallCourse.WRONG);
        browser.press("check");
        browser.await(
                "the report",
                () -> browser.all("[data-waiting]").isEmpty()
                        && !browser.all(".receipt").isEmpty());
        assertThat(browser.find("#pane-result").getText()).containsPattern("4\\s*/\\s*10");
    }

    private void mark() {
        follow("[href*='/staff/exercises/twice/students/']");
        assertThat(browser.find("#mark").getText()).isEqualTo("4 / 10");
        send("#override button", "points", "7", "reason", "口試");
        assertThat(browser.find("#mark").getText()).isEqualTo("7 / 10");
        for (String path : List.of("/staff/exercises/twice", "/staff/exercises/twice/regrade", "/staff/audit")) {
            open(path);
            inspect();
        }
        assertThat(browser.find("main").getText()).contains("口試", "林老師", "王小明");
    }

    private void signOut() {
        open("/account");
        leaveBy("[action='/sign-out'] button");
    }

    private void open(String path) {
        browser.driver.get(classroom.url(path));
    }

    private void send(String button, String... fields) {
        for (int at = 0; at < fields.length; at += 2) {
            browser.find("[name=" + fields[at] + "]").sendKeys(fields[at + 1]);
        }
        follow(button);
    }

    private void follow(String selector) {
        inspect();
        leaveBy(selector);
    }

    private void leaveBy(String selector) {
        browser.script("document.body.dataset.left = true");
        browser.click(selector);
        browser.find("body:not([data-left]) main");
    }

    private void inspect() {
        String page = browser.driver.getCurrentUrl();
        assertThat(browser.script("document.documentElement.lang")).as(page).isEqualTo(language);
        assertThat(browser.all(".mishap")).as(page).isEmpty();
        assertThat(browser.violations()).as(page).isEmpty();
    }
}
