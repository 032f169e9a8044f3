package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class SteppingTest extends InBrowser {
    /** Its swap exchanges two copies. */
    static final String SWAPS_COPIES = RIGHT.replaceFirst("(?s)int held = .*?= held;", """
            int a = pieces[i];
                    int b = pieces[j];
                    int held = a;
                    a = b;
                    b = held;""");

    @Test
    void steppingShowsThatSwapExchangesTwoCopies() {
        openEditor();
        browser.paste(SWAPS_COPIES);
        browser.press("check");
        browser.click("[data-check=swap] .watch");
        browser.settle();
        browser.disconnect("/");

        assertThat(browser.find(".stepper option:checked").getText()).endsWith("swap([25, 15, 16, 3], 0, 2)");
        assertThat(browser.find(".next-line").getText()).contains("int a = pieces[i];");
        assertThat(texts(".cells .pointed")).containsExactly("0 25 i", "2 16 j");
        browser.keys(Keys.ENTER, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(texts(".frame dl > :has(.changed)")).containsExactly("a 25 16 (just changed)");
        browser.click("[data-move=last]");
        assertThat(texts(".frame dl > :has(.changed)")).containsExactly("b 16 25 (just changed)");
        assertThat(texts(".cells .value")).containsExactly("25", "15", "16", "3");
        browser.keys(Keys.ARROW_LEFT);
        assertThat(browser.find(".next-line").getText()).contains("b = held;");
        assertThat(browser.violations()).isEmpty();

        browser.reconnect();
        browser.paste(RIGHT);
        assertThat(browser.all(".next-line")).isEmpty();
        assertThat(browser.find(".stepper figure").getText()).contains("The editor now holds other code", "b = held;");

        awaitSaved();
        open(BANQI + "/versions/attempt-1");
        browser.click("[data-check=swap] .watch");
        assertThat(browser.find(".stepper [aria-current]").getText()).contains("int a = pieces[i];");
    }

    @Test
    void aShuffleMovesPiecesOnTheBoardOnAPhoneInTheDark() {
        browser.resize(360, 740);
        open(BANQI + "?lang=zh-TW&theme=dark");
        awaitSaved();
        browser.paste(RIGHT.replace("new Random()", "new Random(1)"));
        browser.press("step");

        jumpTo("pieces[j] = held");
        assertThat(texts(".frame h4 code")).containsExactly("swap", "shuffle", "main");
        assertThat(texts(".wide .names code")).containsExactly("main 的 pieces", "shuffle 的 pieces", "swap 的 pieces");
        // The generator's first two picks are 23 and 3.
        assertThat(texts(".game-board .pointed")).containsExactly("象 j", "象 （剛改變） i");
        browser.click("[data-move=out]");
        assertThat(texts(".game-board .changed .piece")).containsExactly("傌");
        browser.click("[data-move=over]");
        browser.keys(Keys.ENTER, Keys.ENTER, Keys.ENTER);
        assertThat(texts(".frame.current dl > div")).contains("swaps 2");
        assertThat(browser.all(".game-board .changed")).hasSize(2);

        jumpTo("8 * row + column");
        jumpTo("8 * row + column");
        assertThat(texts(".wide .legend")).containsExactly("8 * row + column = 1");
        assertThat(browser.find("[data-part=output]").getDomProperty("textContent"))
                .matches("┌[─┬]+┐\n│.");
        assertThat(browser.violations()).isEmpty();
        assertThat(browser.pageWidth()).isBetween(345L, 360L);
    }

    static void jumpTo(String code) {
        WebElement field = browser.find(".stepper [name=line]");
        field.clear();
        field.sendKeys(RIGHT.substring(0, RIGHT.indexOf(code)).split("\n", -1).length + "", Keys.ENTER);
    }

    /** With a space between the texts of an element's parts. */
    private static List<String> texts(String selector) {
        return browser.all(selector).stream()
                .map(element -> element.getDomProperty("innerHTML")
                        .replaceAll("(<[^>]*>|\\s)+", " ")
                        .strip())
                .toList();
    }
}
