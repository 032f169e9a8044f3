package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.Select;
import qilab.grader.course.Course;
import qilab.web.Client;

class PlayingTest extends InBrowser {
    private static final Course COURSE = Course.builtIn();

    @Test
    void aWholeGameWithTheReferenceEndsInMateAndOutlastsAReload() throws IOException {
        play("xiangqi-legal-moves", reference("xiangqi-legal-moves"), "");
        browser.click(point("h2"));
        assertThat(browser.all(".canGo")).hasSize(12);
        assertThat(browser.violations()).isEmpty();
        browser.keys(Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ENTER);
        awaitMoves(1);
        move("a9", "a8");
        move("e2", "e6");
        move("a8", "a9");
        browser.driver.navigate().refresh();
        awaitMoves(4);
        move("b2", "b4");
        move("a9", "a8");
        move("b4", "e4");

        assertThat(browser.find(".turn.over").getText()).contains("Black has lost. Red wins!");
        assertThat(texts("[data-part=moves] li")).startsWith("炮 h2–e2", "車 a9–a8", "炮 e2×e6");
        assertThat(browser.all(".said, .canPick")).isEmpty();
        browser.click("[data-do=undo]");
        awaitMoves(6);
        assertThat(browser.find(".turn").getText()).isEqualTo("Red to move.");
    }

    @Test
    void aHorseThatJumpsOverItsLegIsToldSoAndSteppedThroughAndCuredInAnotherTab() throws IOException {
        String wrong = COURSE.supplement("xiangqi-steps").wrong().stream()
                .filter(variant -> variant.name().equals("diagonal-leg"))
                .findFirst()
                .orElseThrow()
                .sources()
                .get(0)
                .text();
        play("xiangqi-steps", wrong, "");
        browser.click(point("b0"));
        assertThat(browser.find(".forbidden").getAccessibleName())
                .isEqualTo("d1 empty, can go here, against the rules");
        browser.click(point("d1"));
        awaitMoves(1);
        assertThat(browser.find(".said").getText())
                .contains("At move 1", "horse play b0d1", "the horse's leg", "Steps.java");
        browser.click(".said .button");
        assertThat(browser.find(".stepper option:checked").getText()).endsWith("horseMoves(board, 0, 1)");
        assertThat(browser.violations()).isEmpty();

        open("/exercises/xiangqi-steps/play?lang=zh-TW");
        assertThat(browser.find(".said").getText()).contains("第 1 手", "馬腳被拐住了");
        open("/exercises/xiangqi-steps/play?lang=en");
        awaitMoves(1);

        String board = browser.driver.getWindowHandle();
        browser.newTab();
        open("/exercises/xiangqi-steps");
        awaitSaved();
        browser.paste(reference("xiangqi-steps"));
        browser.press("run");
        browser.driver.switchTo().window(board);
        browser.await("the new code", () -> browser.find(".turn").getText().contains("your edited code"));
        assertThat(browser.all(".disputed")).isEmpty();
        assertThat(browser.all("[data-part=moves] li")).hasSize(1);
    }

    @Test
    void theComputerAnswersAFlipOnAPhoneInTheDark() throws IOException {
        browser.resize(360, 740);
        play("banqi-shuffle", RIGHT, "?lang=zh-TW&theme=dark");
        assertThat(browser.all(".playing .piece.back")).hasSize(32);
        assertThat(browser.script("document.querySelector('.playing tbody').textContent"))
                .isEqualTo("0123");
        new Select(browser.find("[data-part=side]")).selectByValue("0");
        browser.find(".play:not([aria-busy])");
        browser.click("[data-cell='9']");
        awaitMoves(2);

        assertThat(browser.all(".playing .piece.back")).hasSize(30);
        assertThat(browser.pageWidth()).isLessThanOrEqualTo(360);
        assertThat(browser.violations()).isEmpty();
        browser.click("[data-do=step]");
        assertThat(browser.find(".stepper option:checked").getText()).contains("shuffle(");
        browser.click("[data-do=undo]");
        awaitMoves(0);
    }

    @Test
    void aTurnOfTwoStepsMayEndAfterTheFirst() throws IOException {
        play("five-tigers", reference("five-tigers"), "");
        List.of("e3", "e4", "e4", "e5").forEach(name -> browser.click(point(name)));
        awaitMoves(1);
        move("h9", "g7");
        List.of("a3", "a4").forEach(name -> browser.click(point(name)));
        browser.click("[data-do=finish]");
        awaitMoves(3);

        assertThat(texts("[data-part=moves] li")).containsExactly("兵 e3–e4, 兵 e4–e5", "馬 h9–g7", "兵 a3–a4");
    }

    private static String reference(String id) {
        return COURSE.exercise(id).solution().reference().get(0).text();
    }

    private void play(String id, String code, String query) throws IOException {
        Client client = site.client();
        client.press(Client.type(client.page("/exercises/" + id), code), "[data-action=save]");
        open("/exercises/" + id + "/play" + query);
        browser.find(".play:not([aria-busy]) .game-board");
    }

    private static String point(String name) {
        return ".playing [aria-label^=" + name + "]";
    }

    private void move(String from, String to) {
        int before = browser.all("[data-part=moves] li").size();
        browser.click(point(from));
        browser.click(point(to));
        awaitMoves(before + 1);
    }

    private void awaitMoves(int count) {
        browser.await(
                count + " moves", () -> browser.all("[data-part=moves] li").size() == count);
        browser.find(".play:not([aria-busy])");
    }

    private List<String> texts(String selector) {
        return browser.all(selector).stream().map(WebElement::getText).toList();
    }
}
