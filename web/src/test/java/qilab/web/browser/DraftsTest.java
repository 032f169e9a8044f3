package qilab.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.TestSite;

/** Typed text survives whatever happens to the page or the site. */
class DraftsTest extends InBrowser {
    @Test
    void aReloadInMidSentenceLosesNothing() {
        openEditor();
        browser.paste("");
        browser.keys("// half a thou");
        browser.driver.navigate().refresh();
        awaitSaved();

        assertThat(browser.code()).isEqualTo("// half a thou");
        assertThat(browser.all(".notice")).isEmpty();
    }

    @Test
    void textTypedWhileTheSiteIsDownArrivesWhenItIsBack() throws IOException {
        openEditor();
        site.close();
        browser.paste("// typed in the dark");
        browser.find("[data-state=stashed]");
        browser.press("check");
        assertThat(browser.find(".notice").getText())
                .contains("does not answer")
                .doesNotContain("terminal");

        site.start();
        awaitSaved();
        assertThat(Client.code(site.client().page(BANQI))).isEqualTo("// typed in the dark");

        site.close();
        browser.paste("// and then the tab was closed");
        browser.driver.get("about:blank");
        site.start();
        openEditor();
        assertThat(browser.code()).isEqualTo("// and then the tab was closed");
    }

    @Test
    void aSecondTabFollowsTheFirstAndSaysSo() {
        openEditor();
        String first = browser.driver.getWindowHandle();
        browser.newTab();
        openEditor();
        browser.paste("// from the second");
        awaitSaved();
        browser.driver.switchTo().window(first);

        assertThat(browser.find(".notice").getText()).contains("changed elsewhere");
        assertThat(browser.code()).isEqualTo("// from the second");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theNewerOfTwoOfflineTabsWinsAndTheOlderKeepsItsText(boolean olderIsBackFirst) throws IOException {
        openEditor();
        String older = browser.driver.getWindowHandle();
        String newer = browser.newTab();
        openEditor();
        site.close();
        browser.disconnect("/");
        browser.driver.switchTo().window(older);
        browser.disconnect("/");
        browser.paste("// older");
        browser.driver.switchTo().window(newer);
        browser.paste("// newer");
        site.start();
        for (String tab : olderIsBackFirst ? List.of(older, newer) : List.of(newer, older)) {
            browser.driver.switchTo().window(tab);
            browser.reconnect();
            browser.find("[data-state=saved], [data-state=clash]");
        }

        assertThat(stored()).isEqualTo("// newer");
        browser.driver.switchTo().window(older);
        assertThat(browser.code()).isEqualTo("// older");
        assertThat(browser.find(".notice").getText()).contains("not saved");
        assertThat(browser.violations()).isEmpty();

        browser.paste("// older, and more");
        browser.click(olderIsBackFirst ? "[name=displace]" : "[formaction$=recover]");
        awaitSaved();
        assertThat(stored()).isEqualTo(browser.code()).isEqualTo(olderIsBackFirst ? "// older, and more" : "// newer");
        assertThat(browser.all("[name=displace]")).isEmpty();
        assertThat(backups()).contains(olderIsBackFirst ? "// newer" : "// older, and more");
    }

    @Test
    void aRestoreBeatsTextThatWasTypedOfflineBeforeIt() throws IOException {
        openEditor();
        browser.paste("class Banqi {}");
        browser.press("check");
        site.close();
        browser.paste("// typed offline");
        browser.driver.get("about:blank");
        site.start();

        open(BANQI + "/history");
        browser.click(".restore [value=attempt-1]");
        awaitSaved();

        assertThat(browser.code()).isEqualTo(stored()).isEqualTo("class Banqi {}");
        assertThat(browser.find(".notices").getText()).contains("Restored", "older version");
        assertThat(backups()).contains("// typed offline");
    }

    /** The keys, the fields and the fingerprint are those of the first release. */
    @Test
    void textsThatAnEarlierReleaseLeftInTheBrowserAllArriveAndTheNewestLeads() throws IOException {
        Client client = site.client();
        String account = client.press(Client.type(client.page(BANQI), "// saved"), "[data-action=save]")
                .expectFirst(".desk")
                .attr("data-account");
        UUID base = UUID.nameUUIDFromBytes("[{\"path\":\"Banqi.java\",\"text\":\"// saved\"}]".getBytes(UTF_8));
        open("/");
        for (int at = 1; at <= 2; at++) {
            browser.script("""
                    localStorage.setItem('qilab %1$s %2$s 7-7-%3$d', JSON.stringify({
                        files: [{path: 'Banqi.java', text: '// left %3$d'}],
                        base: '%4$s', writer: '7-7-%3$d', sequence: 9, at: %3$d}))""".formatted(account, BANQI, at, base));
        }

        openEditor();

        assertThat(browser.code()).isEqualTo(stored()).isEqualTo("// left 2");
        assertThat(backups()).containsExactly("// left 1");
        assertThat(browser.script("localStorage.length")).isEqualTo(0L);
    }

    @Test
    void theInputForRunOutlivesAReloadEvenWhileTheSiteIsDown() {
        openEditor();
        browser.click(".input summary");
        browser.find("[name=input]").sendKeys("將軍");
        awaitSaved();
        openEditor();
        assertThat(browser.find("[name=input]").getDomProperty("value")).isEqualTo("將軍");

        site.close();
        browser.find("[name=input]").sendKeys(" 2");
        browser.driver.get("about:blank");
        site.start();
        openEditor();
        assertThat(browser.find("[name=input]").getDomProperty("value")).isEqualTo("將軍 2");
    }

    @Test
    void aLongPasteIsSavedAndNoPasteBlocksReset() throws IOException {
        String line = "//" + " long".repeat(20) + "\n";
        openEditor();
        browser.paste(line.repeat(3500));
        browser.press("check");
        assertThat(browser.find("#pane-result").getText()).contains("256 KiB");
        assertThat(stored()).hasSize(3500 * line.length());
        browser.press("reset");
        assertThat(browser.code()).isEqualTo(SKELETON);

        browser.editor("setValue(('//' + '長'.repeat(1000) + '\\n').repeat(3000))");
        assertThat(browser.find("[data-notice=tooLarge]").getText()).contains("8 MiB");
        browser.press("reset");
        assertThat(browser.code()).isEqualTo(SKELETON);
        assertThat(browser.find(".notices").getText()).contains("too large for History");
    }

    @Test
    void anUploadedHelperOpensBesideTheAnswer() throws IOException {
        Path file = Files.writeString(folder.resolve("Helper.java"), "class Helper {}");
        openEditor();
        browser.paste(RIGHT);
        browser.find("[name=file]").sendKeys(file.toString());
        browser.find(".notice");

        assertThat(browser.all(".files button"))
                .extracting(WebElement::getText)
                .containsExactly("Banqi.java", "Helper.java");
        assertThat(browser.code()).isEqualTo("class Helper {}");
        assertThat(stored()).isEqualTo(RIGHT);
    }

    @Test
    void uploadAndResetCanBeUndoneAndTheDownloadIsTheEditorsText() throws IOException {
        String big5 = "// 暗棋作業\n" + SKELETON;
        Path file = Files.writeString(folder.resolve("作業.java"), big5, Charset.forName("x-windows-950"));
        openEditor();
        browser.paste("// mine");
        browser.find("[name=file]").sendKeys(file.toString());
        assertThat(browser.find("[data-notice=UPLOADED]").getText()).contains("Big5");
        assertThat(browser.code()).isEqualTo(big5);
        browser.click(".notice [name=version]");
        browser.find("[data-notice=RESTORED]");
        assertThat(browser.code()).isEqualTo("// mine");

        browser.press("reset");
        assertThat(browser.code()).isEqualTo(SKELETON);
        browser.editor("focus()");
        browser.shortcut(Keys.CONTROL, "z");
        assertThat(browser.code()).isEqualTo("// mine");

        browser.saveDownloadsIn(folder);
        browser.press("download");
        browser.await(
                "the download", () -> folder.resolve("Banqi.java").toFile().length() > 0);
        assertThat(folder.resolve("Banqi.java")).hasContent("// mine");
    }

    @Test
    void aSaveThatWasDueDoesNotUndoASlowReset() {
        openEditor();
        browser.script("""
                (real => window.fetch = (url, options) => real(url, options).then(reply =>
                    new Promise(answer => setTimeout(answer, url.includes('/restore') ? 900 : 0, reply))))(fetch.bind(window))""");
        browser.editor("setValue('// mine'), document.querySelector('[data-action=reset]').click()");
        browser.settle();
        browser.press("run");

        assertThat(browser.code()).isEqualTo(SKELETON);
        open(BANQI + "/history");
        assertThat(browser.all(".ledger .name"))
                .extracting(WebElement::getText)
                .containsExactly("Backup 1: before a reset");
    }

    @Test
    void eachOfSeveralFilesKeepsItsTextAndAnErrorOpensTheRightOne() throws IOException {
        site.close();
        site = new TestSite(folder, SmallCourse.in(folder));
        open("/exercises/pair");
        awaitSaved();
        browser.click(".files button:last-child");
        browser.paste("class Words {\n    int broken = ;\n}\n");
        browser.click(".files button:first-child");
        assertThat(browser.code()).isEqualTo(SmallCourse.SKELETON);
        browser.paste(SmallCourse.answer("return new Words().broken;"));

        browser.press("check");
        browser.click("button.place");

        assertThat(browser.find(".files [aria-pressed=true]").getText()).isEqualTo("Words.java");
        assertThat(browser.editor("getCursor().line")).isEqualTo(1L);
        assertThat(browser.find(".editor .remark").isDisplayed()).isTrue();
    }

    private String stored() throws IOException {
        return Client.code(site.client().page(BANQI));
    }

    private List<String> backups() throws IOException {
        Client client = site.client();
        List<String> texts = new ArrayList<>();
        for (String path :
                client.page(BANQI + "/history").select(".name[href*=backup]").eachAttr("href")) {
            texts.add(client.page(path).select(".numbered").text());
        }
        return texts;
    }
}
