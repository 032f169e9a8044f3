package qilab.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import qilab.web.account.CredentialKind;
import qilab.web.gradebook.School;
import qilab.web.http.Link;
import qilab.web.http.Role;

class MarkSheetPageTest {
    private static final String CANVAS = """
            Student,ID,SIS User ID,Section,HW1 (1),<i>HW2</i> with a title that is far too long for a phone's screen (2),Current Score (Fall 2026)
            Points Possible,,,,10,20,(read only)
            陳怡君,41,s1003,A,7,,70
            王小明,42,007,A,9,,90
            """;
    private static final String MOODLE = "Identifier,Full name,ID number,Grade\nParticipant 1,王小明,007,\n";

    @TempDir
    Path folder;

    private Browser browser;

    @Test
    void theInstructorChoosesTheColumnAndLearnsHowToUpload() throws IOException {
        try (Browser started = Browser.start();
                School school = new School(folder)) {
            browser = started;
            school.handIn(school.enrol("007", "王小明", "A"), School.scoring("twice", 80));
            school.handIn(school.enrol("s2003", "陳怡君", "A"), School.scoring("twice", 50));
            browser.resize(360, 800);
            String secret = school.site.issue(CredentialKind.LINK, school.site.account(Role.INSTRUCTOR, "lin", "林老師"));
            browser.driver.get(Link.WELCOME.at(school.site.url(""), secret));
            browser.all("[type=password]").forEach(field -> field.sendKeys("red general 帥"));
            send("main button");

            upload(school, CANVAS);
            assertThat(browser.all("#column option"))
                    .extracting(WebElement::getText)
                    .containsExactly(
                            "", "HW1 (1)", "<i>HW2</i> with a title that is far too long for a phone's screen (2)");
            choose(3);
            assertThat(download()).endsWith("陳怡君,41,s1003,A,", "王小明,42,007,A,16");
            assertThat(browser.find("main").getText()).contains("the ids differ", "Grades, Import");
            choose(2);
            assertThat(download()).endsWith("陳怡君,41,s1003,A,7", "王小明,42,007,A,8");

            upload(school, MOODLE);
            assertThat(browser.find("main").getText()).contains("Upload the sheet first", "Allow updating records");
            assertThat(browser.errors()).isEmpty();
        }
    }

    private void upload(School school, String sheet) throws IOException {
        browser.driver.get(school.site.url("/staff/exercises/twice?lang=en"));
        browser.find("[name=file]")
                .sendKeys(Files.writeString(folder.resolve("sheet.csv"), sheet).toString());
        send("#sheet button");
    }

    private void choose(int option) {
        assertThat(browser.violations()).isEmpty();
        browser.find("#column option:nth-child(" + option + ")").click();
        send("#column button");
    }

    private void send(String button) {
        browser.script("document.body.dataset.left = true");
        browser.click(button);
        browser.find("body:not([data-left]) main");
    }

    private List<String> download() {
        String link = browser.find("a[download]").getDomAttribute("href");
        return new String(Base64.getDecoder().decode(link.substring(link.indexOf(',') + 1)), UTF_8)
                .lines()
                .toList();
    }
}
