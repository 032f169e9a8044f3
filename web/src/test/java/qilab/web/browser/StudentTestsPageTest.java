package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import qilab.web.SmallCourse;
import qilab.web.TestSite;

class StudentTestsPageTest extends InBrowser {
    @Test
    void aTestFileIsAddedInTheEditorAndEarnsPointsWhileRunStillWorks() throws IOException {
        site.close();
        SmallCourse course = SmallCourse.in(folder);
        course.add("tested", "title: Tested\nstudent-tests: {points: 10}");
        course.write("solutions/tested/wrong.yaml", """
                squares: {fails: [more], hint: Try a third number., edits: [{replace: 2 * n, with: n * n}]}
                adds: {fails: [zero, more], edits: [{replace: 2 * n, with: 2 + n}]}
                """);
        site = new TestSite(folder, course);
        open("/exercises/tested");
        awaitSaved();
        browser.paste(SmallCourse.withMain("System.out.println(twice(21) + \" from main\");"));
        browser.click("[aria-controls=manage]");
        browser.keys("TwiceTest", Keys.ENTER);
        browser.find(".files [aria-pressed=true][value='TwiceTest.java']");
        browser.settle();
        browser.paste("""
                import org.junit.jupiter.api.*;
                class TwiceTest {
                    @Test void zero() { Assertions.assertEquals(0, Twice.twice(0)); }
                    @Test void mistaken() { Assertions.assertEquals("<b>", "" + Twice.twice(2)); }
                    public static void main(String[] args) {}
                }
                """);

        browser.press("run");
        assertThat(browser.find("body").getText()).contains("42 from main");
        browser.press("check");

        assertThat(browser.find("body").getText())
                .contains("caught 1 of 2 faults", "Try a third number.", "Expected <b>, but got 4.", "never ran");
        assertThat(browser.violations()).isEmpty();
    }
}
