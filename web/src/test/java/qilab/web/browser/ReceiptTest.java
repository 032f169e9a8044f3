package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import qilab.web.BusyGrader;
import qilab.web.SmallCourse;

/** Handing in from the editor. */
class ReceiptTest extends InClassroom {
    private static final String HAND_IN = "[data-action=check]";

    @ParameterizedTest
    @CsvSource({"en, Attempt 1 is handed in, Received", "zh-TW, 第 1 次作答已繳交, 收件時間"})
    void theReceiptGivesWayToTheReport(String language, String handedIn, String received) {
        open(TWICE + "?lang=" + language);
        browser.disconnect("/result");
        browser.paste(
                SmallCourse.answer("try { Thread.sleep(1500); } catch (InterruptedException e) { } return n + n;"));
        browser.click(HAND_IN);

        assertThat(browser.find("[data-waiting] h2").getText()).isEqualTo(handedIn);
        assertThat(browser.violations()).isEmpty();
        browser.reconnect();
        assertThat(browser.find("#pane-result .verdict .score").getText()).contains("10");
        assertThat(browser.find(".receipt").getText()).contains(received);
        assertThat(browser.find(".stale").isDisplayed()).isFalse();
    }

    @Test
    void aRunShowsItsPlaceWhileItWaitsAndOutlastsALostRequest() {
        open(TWICE + "?lang=zh-TW");
        browser.paste(SmallCourse.withMain("System.out.print(7);"));
        try (BusyGrader busy = new BusyGrader()) {
            browser.click("[data-action=run]");
            busy.awaitWaiting(1);
            browser.await("its place", () -> browser.find(".queued").getText().contains("第 1 位"));
            browser.disconnect("/running");
            browser.await("a lost request", () -> (boolean) browser.script("lostRequests > 0"));
            browser.reconnect();
        }
        browser.settle();

        assertThat(browser.find(".output").getText()).isEqualTo("7");
        assertThat(browser.find(".queued").getText()).isEmpty();
    }

    @Test
    void theUntouchedSkeletonCostsAnAttemptOnlyWhenTheStudentInsists() {
        open(TWICE);
        browser.paste("// 王小美\n" + SmallCourse.SKELETON);
        browser.press("check");

        assertThat(submissions()).isZero();
        assertThat(browser.find(".notice").getText()).contains("only the starting code", "no attempt was used");
        browser.click("[name=anyway]");
        browser.find(".receipt");
        assertThat(submissions()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"Halve, true", "Halve, false", "Twice, true"})
    void anotherExercisesFileIsHeldBack(String className, boolean uploaded) throws IOException {
        String skeleton = "public class " + className + " { static int halve(int n) { return 0; } }";
        course.write("exercises/last/exercise.yaml", "title: Halving\nclass: " + className);
        Files.delete(course.root().resolve("exercises/last/skeleton/Twice.java"));
        course.write("exercises/last/skeleton/" + className + ".java", skeleton);
        String code = skeleton.replace("0", "n / 2");
        open(TWICE);
        if (uploaded) {
            browser.find("[name=file]")
                    .sendKeys(Files.writeString(folder.resolve(className + ".java"), code)
                            .toString());
            browser.find(".notice");
        } else {
            browser.paste(code);
        }
        browser.press("check");

        assertThat(submissions()).isZero();
        assertThat(browser.find(".notice").getText()).contains("another exercise, \"Halving\"");

        browser.paste(SmallCourse.RIGHT.replace("Twice", "Main"));
        browser.press("check");
        assertThat(submissions()).isEqualTo(1);
    }

    @Test
    void everyReceiptStaysInHistory() {
        open(TWICE);
        String first = handIn(SmallCourse.WRONG);
        String second = handIn(SmallCourse.RIGHT);
        browser.find(".report[data-score='10']");

        browser.click(".receipt a");
        browser.find(".ledger");
        assertThat(browser.all(".receipt")).extracting(WebElement::getText).containsExactly(second, first);
        browser.click(".ledger li:last-child .name");
        browser.find(".listing");
        assertThat(browser.find(".receipt").getText()).isEqualTo(first);
    }

    @Test
    void handInIsDisabledAtClosingOnAnOpenPageAndComesBackWithMoreTime() throws IOException {
        open(TWICE);
        browser.paste(SmallCourse.RIGHT);
        browser.find("[data-state=saved]");
        setClosing(room.clock.millis() - 57_000);
        browser.script("dispatchEvent(new Event('focus'))");

        browser.find(HAND_IN + ":disabled");
        assertThat(browser.find(".obstacle").getText()).contains("closed at");
        browser.shortcut(Keys.CONTROL, Keys.ENTER);
        assertThat(browser.find(".notice").getText()).contains("closed at");
        assertThat(room.signedIn(mei).page(TWICE).select(HAND_IN + "[disabled]"))
                .hasSize(1);

        setClosing(room.clock.millis() + 3_600_000);
        browser.script("dispatchEvent(new Event('focus'))");
        browser.click(HAND_IN + ":enabled");
        browser.find(".receipt");
        browser.find(HAND_IN + ":disabled");
        assertThat(browser.find(".obstacle").getText()).contains("all your attempts");
    }

    private void setClosing(long millis) {
        room.database().write(handle -> handle.execute("""
                INSERT INTO assignment (class_id, exercise, close_at, attempt_limit, penalty_percent, penalty_daily, counted, reveal)
                VALUES ('first', 'twice', ?, 1, 0, FALSE, 'BEST', 'AT_ONCE')
                ON CONFLICT (class_id, exercise) DO UPDATE SET close_at = excluded.close_at""", millis));
    }

    /** Gives the receipt's time and id. */
    private static String handIn(String code) {
        browser.paste(code);
        browser.press("check");
        return ((String) browser.script("document.querySelector('.receipt').textContent"))
                .lines()
                .findFirst()
                .orElseThrow();
    }
}
