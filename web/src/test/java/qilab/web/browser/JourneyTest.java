package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** What a learner does, in a real browser. */
class JourneyTest extends InBrowser {
    @Test
    void failReadFixPassRestartAndFindTheProgress() {
        open("/");
        browser.click("[data-exercise=banqi-shuffle] h3 a");
        awaitSaved();
        browser.script("window.samePage = true");
        browser.paste(RIGHT.replace("pieces[i] = pieces[j];", "pieces[i] = pieces[j]"));
        browser.shortcut(Keys.CONTROL, Keys.ENTER);

        assertThat(browser.find(".editor .remark").getText()).contains(";");
        browser.click(".problem button.place");
        assertThat(browser.editor("getLine(" + browser.editor("getCursor().line") + ").trim()"))
                .isEqualTo("pieces[i] = pieces[j]");
        browser.keys(Keys.END, ";");
        assertThat(browser.all(".editor .remark, .editor .mark")).isEmpty();

        browser.paste(RIGHT.replace("8 * row + column", "9 * row + column"));
        browser.press("check");
        assertThat(browser.find("[data-check=board].failed").getText()).contains("9 * row + column");
        assertThat(browser.find(".editor .mark").getDomAttribute("title")).isNotEmpty();

        browser.paste(RIGHT);
        browser.press("check");
        assertThat(browser.find(".verdict").getText()).contains("100", "Full marks");
        assertThat(browser.script("window.samePage")).isEqualTo(true);
        WebElement face = browser.find(".face-down .piece > span");
        assertThat(face.isDisplayed()).isFalse();
        browser.click(".face-down td input");
        assertThat(face.isDisplayed()).isTrue();

        site.restart();
        open("/");
        assertThat(browser.find("[data-exercise=banqi-shuffle] .standing").getText())
                .contains("100 / 100");
        openEditor();
        assertThat(browser.code()).isEqualTo(RIGHT);
    }

    @Test
    void runTakesInputAndLinesTheBoardUp() {
        openEditor();
        browser.paste(RIGHT.replace(
                "printBoard(pieces);",
                "printBoard(pieces); System.out.print(new java.util.Scanner(System.in).next());"));
        browser.click(".input summary");
        browser.find("[name=input]").sendKeys("將軍");
        browser.shortcut(Keys.ALT, Keys.ENTER);

        assertThat(browser.find(".output").getDomProperty("textContent"))
                .startsWith("┌─┬")
                .endsWith("┘\n將軍");
        assertThat(browser.script("""
                        new Set([...document.querySelectorAll('.output :is(.u, .d)')]
                            .map(stroke => Math.round(stroke.getBoundingClientRect().x))).size"""))
                .as("places where an upright stroke stands")
                .isEqualTo(9L);
    }

    /** This site has room for one program, so the second Run shows that the first has given up its place. */
    @Test
    void aRunCanBeStopped() {
        openEditor();
        browser.paste("class Banqi { public static void main(String[] args) { while (true) {} } }");
        browser.script("['run', 'stop'].forEach(action => document.querySelector(`[data-action=${action}]`).click())");
        browser.settle();
        assertThat(browser.find("#pane-output").getText()).contains("You stopped the program");
        assertThat(browser.find("[data-action=stop]").isDisplayed()).isFalse();

        browser.paste("class Banqi { public static void main(String[] args) { System.out.print(7); } }");
        browser.press("run");
        assertThat(browser.find(".output").getText()).isEqualTo("7");
    }

    @Test
    void uploadAndCheckWorkWhileARunIsGoing() throws IOException {
        Path file = Files.writeString(folder.resolve("Banqi.java"), RIGHT);
        openEditor();
        browser.script("""
                (real => window.fetch = (url, options) => real(url, options).then(reply => !url.includes('/run') ? reply
                    : new Promise(answer => window.endRun = () => answer(reply))))(fetch.bind(window))""");
        browser.click("[data-action=run]");
        browser.await(
                "the run", () -> browser.script("window.endRun !== undefined").equals(true));

        browser.find("[name=file]").sendKeys(file.toString());
        browser.find("[data-notice=UPLOADED]");
        browser.click("[data-action=check]");
        browser.find(".report[data-score='100']");
        assertThat(browser.find("[data-action=stop]").isDisplayed()).isTrue();

        browser.script("endRun()");
        browser.settle();
        assertThat(browser.code()).isEqualTo(RIGHT);
    }

    @Test
    void checkingWorksWithoutJavaScript() throws IOException {
        Path file = Files.writeString(folder.resolve("Banqi.java"), RIGHT);
        browser.withoutScripts(plain -> {
            plain.driver.get(site.url(BANQI));
            plain.find("textarea[name=source]").sendKeys("// 沒有腳本");
            plain.click("[data-action=check]");
            assertThat(plain.find(".report[data-score='0']").isDisplayed()).isTrue();
            assertThat(plain.find("textarea[name=source]").getDomProperty("value"))
                    .isEqualTo(SKELETON + "// 沒有腳本");

            plain.find("[name=file]").sendKeys(file.toString());
            plain.click("[data-action=check]");
            assertThat(plain.find(".report[data-score='100']").isDisplayed()).isTrue();
        });
    }

    @Test
    void theEditorComposesChinese() {
        Chromium chromium = browser.onlyInChromium("WebDriver has no input method");
        openEditor();
        browser.paste("");
        browser.keys("class A {", Keys.ENTER, "// ");
        chromium.command("Input.imeSetComposition", Map.of("text", "ㄑㄧˊ", "selectionStart", 3, "selectionEnd", 3));
        browser.await("the composition", () -> browser.find(".editor").getText().contains("ㄑㄧˊ"));
        awaitSaved();
        chromium.command("Input.insertText", Map.of("text", "棋"));
        browser.await("the character", () -> browser.code().contains("棋"));
        assertThat(browser.code()).isEqualTo("class A {\n    // 棋\n}");
    }

    @Test
    void theEditorIndentsAndLetsTheKeyboardOut() {
        openEditor();
        browser.paste("");
        browser.keys("class A {", Keys.ENTER, "// 棋");
        browser.await("the character", () -> browser.code().contains("棋"));
        browser.keys(Keys.HOME, Keys.TAB);
        assertThat(browser.code()).isEqualTo("class A {\n        // 棋\n}");
        assertThat(browser.find(".editor .cm-keyword").getText()).isEqualTo("class");
        browser.keys(Keys.DOWN);
        assertThat(browser.find(".CodeMirror-matchingbracket").getText()).isEqualTo("{");

        browser.keys(Keys.ESCAPE, Keys.TAB);
        assertThat(browser.script("document.activeElement.id")).isEqualTo("input-label");
        browser.shortcut(Keys.SHIFT, Keys.TAB);
        browser.keys(Keys.ESCAPE);
        browser.shortcut(Keys.SHIFT, Keys.TAB);
        assertThat(browser.script("document.activeElement.textContent")).isEqualTo("History");
    }

    @Test
    void hintsOpenOneAtATimeAndABoardCopiesAsItsText() {
        openEditor();
        List<WebElement> hints = browser.all(".hint").subList(0, 3);
        assertThat(hints).extracting(WebElement::isDisplayed).containsExactly(true, false, false);
        browser.click(".hint summary");
        assertThat(hints).extracting(WebElement::isDisplayed).containsExactly(true, true, false);
        assertThat(hints.get(1).getText()).isEqualTo("Hint 2");

        browser.script("getSelection().selectAllChildren(document.querySelector('.statement .grid'))");
        assertThat((String) browser.script("getSelection().toString()")).startsWith("┌─┬─┬─┬─┬─┬─┬─┬─┐\n│炮│卒│");
    }

    @Test
    void theExplorersHeatMapSettlesAsTheSwapsGrow() {
        openEditor();
        assertThat(squares(".even")).isZero();
        for (int swaps = 0; swaps < 10; swaps++) {
            browser.click(".explorer [name=step]");
        }
        assertThat(browser.find(".reading").getText()).containsPattern("5[34]\\.\\d%");
        assertThat(squares(".common4")).isEqualTo(32);

        browser.find(".explorer [name=steps]").sendKeys(Keys.END);
        assertThat(squares(".even")).isGreaterThan(1000);
        assertThat(browser.find(".explorer .table")
                        .getDomAttribute("aria-label")
                        .split(" "))
                .hasSize(32)
                .containsOnlyOnce("將", "帥");

        browser.click(".explorer [value=bag]");
        browser.click(".explorer [name=step]");
        browser.click(".explorer [name=step]");
        assertThat(browser.find(".story").getText()).contains("cell 1", "1 in 31");
        assertThat(browser.all(".bagged")).hasSize(30);
        assertThat(squares("path")).isEqualTo(64);
    }

    private static long squares(String shade) {
        return browser.all(".explorer svg " + shade).stream()
                .flatMapToInt(path -> path.getDomAttribute("d").chars())
                .filter(letter -> letter == 'M')
                .count();
    }
}
