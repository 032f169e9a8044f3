package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import qilab.web.SmallCourse;
import qilab.web.TestSite;

class StyleMarksTest extends InBrowser {
    @Test
    void adviceMarksEachLineInTheEditorBesideFullMarks() throws IOException {
        site.close();
        SmallCourse course = SmallCourse.in(folder);
        course.add("tidy", "title: Tidy\nstyle: advice");
        site = new TestSite(folder, course);
        open("/exercises/tidy");
        awaitSaved();
        browser.paste(SmallCourse.answer(String.join(
                "\n        ",
                "int One = n;;",
                "int Two = n;",
                "int Sum = One + Two;",
                "int Result = Sum;",
                "return Result;")));
        browser.press("check");

        assertThat(browser.find(".verdict").getText()).contains("Full marks");
        assertThat(browser.all(".editor .habit-mark")).hasSize(4);
        assertThat(browser.all(".editor .remark, .editor .marked-line")).isEmpty();
        browser.click(".editor .habit-mark");
        assertThat(browser.find(".editor .remark").getText()).contains("Rename One.", "Remove the semicolon");
        assertThat(browser.violations()).isEmpty();

        browser.resize(360, 740);
        assertThat(browser.script("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        browser.click(".habit summary");
        browser.click(".habit details button.place");
        assertThat(browser.editor("getLine(" + browser.editor("getCursor().line") + ").trim()"))
                .isEqualTo("int Result = Sum;");
        browser.keys(Keys.END, " ");
        assertThat(browser.all(".editor .habit-mark")).hasSize(3);
    }
}
