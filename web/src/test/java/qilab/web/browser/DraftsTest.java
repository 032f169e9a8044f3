package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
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
        assertThat(browser.find(".notice").getText()).contains("does not answer");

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
    void aSecondTabFollowsTheFirstAndNeitherLosesAClash() throws IOException {
        openEditor();
        String first = browser.driver.getWindowHandle();
        String second = browser.driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        openEditor();
        browser.paste("// from the second");
        awaitSaved();
        browser.driver.switchTo().window(first);
        browser.await("the other tab's text", () -> browser.code().equals("// from the second"));

        site.close();
        browser.paste("// one");
        browser.driver.switchTo().window(second);
        browser.paste("// two");
        site.start();
        awaitSaved();
        browser.driver.close();
        browser.driver.switchTo().window(first);
        awaitSaved();

        Client client = site.client();
        String backup =
                client.page(BANQI + "/history").expectFirst(".ledger .name").attr("href");
        assertThat(List.of(
                        Client.code(client.page(BANQI)),
                        client.page(backup).select(".numbered").text()))
                .containsExactlyInAnyOrder("// one", "// two");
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

        browser.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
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
        assertThat(browser.all(".ledger .name")).extracting(WebElement::getText).containsExactly("Before a reset");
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
}
