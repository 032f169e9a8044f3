package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** axe on every page, and no sideways scrolling. Each value of language, theme and width meets each page. */
class AccessibilityTest extends InBrowser {
    @ParameterizedTest
    @CsvSource({"en, light, 1280", "zh-TW, dark, 360"})
    void everyPageMeetsWcag(String language, String theme, int width) {
        browser.resize(width, 800);
        open("/?lang=" + language + "&theme=" + theme);
        openEditor();
        browser.click(".hint summary");
        browser.click(".explorer [name=step]");
        assertAccessible();

        // The instructions are most of the page and of axe's time, and have just been seen.
        browser.script("document.querySelector('.statement').replaceChildren()");
        browser.paste(RIGHT.replace("int held", "int"));
        browser.press("reset");
        browser.paste(RIGHT.replace("int held", "int"));
        browser.press("check");
        assertAccessible();
        browser.paste(RIGHT.replace("swaps < 200", "swaps < 20").replace("8 * row + column", "row + 4 * column"));
        browser.press("check");
        assertThat(browser.all("#pane-result .heat")).isNotEmpty();
        assertAccessible();
        browser.paste(RIGHT);
        browser.press("check");
        assertAccessible();
        browser.press("run");
        browser.press("reset");
        assertAccessible();

        for (String path : List.of(
                "/",
                BANQI + "/history",
                BANQI + "/versions/attempt-2",
                BANQI + "/compare?from=attempt-2&to=reference",
                "/missing")) {
            open(path);
            assertAccessible();
        }
    }

    private void assertAccessible() {
        assertThat(browser.violations()).as(browser.driver.getCurrentUrl()).isEmpty();
    }
}
