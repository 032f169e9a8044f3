package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import qilab.grader.cli.Cli;
import qilab.web.SmallCourse;
import qilab.web.similarity.SimilarityPagesTest;

/** The page that {@code batch} writes, opened from disk as an instructor does. */
class ClassResultsTest {

    @Test
    void theTableSortsByNumberAndLeadsToTheFeedback(@TempDir Path folder) throws IOException {
        SmallCourse course = SmallCourse.in(folder);
        course.write("class/ann/Twice.java", SmallCourse.RIGHT);
        course.write("class/bob #2/Twice.java", SmallCourse.WRONG);
        course.write("class/cat/Twice.java", "class Twice {");
        course.write("class/ann/More.java", SimilarityPagesTest.ORIGINAL.replace("Twice", "More"));
        course.write("class/cat/More.java", SimilarityPagesTest.DISGUISED.replace("Twice", "More"));
        String[] batch = {
            "batch",
            "twice",
            course.root() + "/class",
            "--out",
            folder + "/out",
            "--course",
            course.root().toString()
        };
        StringWriter said = new StringWriter();
        assertThat(Cli.run(batch, new PrintWriter(said), new PrintWriter(said)))
                .withFailMessage(said::toString)
                .isZero();

        try (Browser browser = Browser.start()) {
            browser.driver.get(folder.resolve("out/index.html").toUri().toString());
            browser.click("#students th:nth-child(3) button");
            assertThat(browser.all("#students .total"))
                    .extracting(WebElement::getText)
                    .containsExactly("0", "4", "10");
            browser.click("#students th:nth-child(3) button");
            assertThat(browser.all("#students .total"))
                    .extracting(WebElement::getText)
                    .containsExactly("10", "4", "0");
            assertThat(browser.errors()).isEmpty();
            assertThat(browser.violations()).isEmpty();

            browser.click("#students tbody tr:nth-child(2) a");
            assertThat(browser.find(".report").getDomAttribute("data-score")).isEqualTo("4");

            browser.driver.navigate().back();
            browser.click("#similarity a");
            assertThat(browser.find("h1").getText()).isEqualTo("ann and cat");
            assertThat(browser.violations()).isEmpty();
        }
    }
}
