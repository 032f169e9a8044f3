package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import qilab.web.ShopExercise;
import qilab.web.SmallCourse;
import qilab.web.TestSite;

/** The page of an imported project: its files, and its statement's pictures and formulas. */
class ProjectPageTest extends InBrowser {
    private static final String FILES = "[aria-controls=manage]";

    private SmallCourse course;

    @BeforeEach
    void serveTheShop() throws IOException {
        course = ShopExercise.addTo(SmallCourse.in(folder));
        site.close();
        site = new TestSite(folder, course);
    }

    @Test
    void filesAreAddedRenamedAndDeletedByKeyboard() {
        openShop();
        browser.find(FILES).sendKeys(Keys.ENTER);
        browser.keys("cart", Keys.ENTER);
        browser.await(
                "the refusal", () -> browser.find("#file-refusal").getText().contains("You already have"));
        assertThat(browser.violations()).isEmpty();
        browser.keys("Rule", Keys.ENTER);
        awaitOpen("shop/cart/cartRule.java");
        browser.keys("int n;");
        assertThat(browser.code()).isEqualTo("package shop.cart;\n\npublic class cartRule {\n    int n;\n}\n");

        browser.find(FILES).sendKeys(Keys.ENTER);
        browser.keys(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, "shop.pay.Rule", Keys.ENTER);
        awaitOpen("shop/pay/Rule.java");
        String renamed = "package shop.pay;\n\npublic class Rule {\n    int n;\n}\n";
        assertThat(browser.code()).isEqualTo(renamed);

        browser.find(FILES).sendKeys(Keys.ENTER);
        browser.keys(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        awaitOpen("shop/cart/Cart.java");
        assertThat(paths()).containsExactly("shop/cart/Cart.java", "shop/model/Item.java");
        browser.find("[data-notice=FILE_DELETED] [name=version]").sendKeys(Keys.ENTER);
        awaitOpen("shop/pay/Rule.java");
        assertThat(browser.code()).isEqualTo(renamed);
    }

    @Test
    void aNewFileReachesAnotherTabAndItsTextOutlastsAnOutage() {
        openShop();
        String first = browser.driver.getWindowHandle();
        browser.newTab();
        openShop();
        browser.click(FILES);
        browser.keys("Till", Keys.ENTER);
        awaitOpen("shop/cart/Till.java");
        browser.driver.close();
        browser.driver.switchTo().window(first);
        awaitOpen("shop/cart/Till.java");

        browser.disconnect("/exercises/");
        browser.paste("// typed while qilab was down");
        browser.click(FILES);
        browser.click("[name=change][value=delete]");
        assertThat(browser.find(".notice.failure").getText()).contains("does not answer");
        openShop();

        browser.click(".files [value='shop/cart/Till.java']");
        browser.await("the text", () -> browser.code().equals("// typed while qilab was down"));
    }

    @Test
    void aReportLeadsIntoTheRightOfFifteenFilesOnAPhoneButNotIntoATest() throws IOException {
        for (int i = 1; i <= 13; i++) {
            String folder = i % 2 == 0 ? "cart" : "discount";
            course.write(
                    "exercises/shop/skeleton/shop/%s/SeasonalRule%d.java".formatted(folder, i),
                    "package shop.%s;\n\nclass SeasonalRule%d {}\n".formatted(folder, i));
        }
        browser.resize(360, 740);
        openShop();
        browser.paste(ShopExercise.CART);

        browser.press("check");

        assertThat(browser.all(".trace span.place"))
                .extracting(place -> place.getDomAttribute("data-file"))
                .containsOnly("shop/cart/CartTest.java");
        browser.click(".trace button.place");
        awaitOpen("shop/model/Item.java");
        assertThat(browser.editor("getCursor().line")).isEqualTo(4L);
        assertThat(paths()).hasSize(15);
        assertThat(browser.find(".files").getSize().getHeight()).isLessThan(740 / 5);
        assertThat(browser.script("document.querySelector('.files').scrollTop > 0"))
                .isEqualTo(true);
        browser.click(FILES);
        assertThat(browser.violations()).isEmpty();
    }

    @Test
    void aStatementShowsItsPicturesAndFormulasWithinThePolicy() throws IOException {
        ImageIO.write(
                new BufferedImage(900, 40, BufferedImage.TYPE_INT_RGB),
                "png",
                course.root().resolve("exercises/shop/購物 車.png").toFile());
        course.write("exercises/shop/plan.svg", """
                <svg xmlns="http://www.w3.org/2000/svg" width="120" height="40">
                  <circle cx="20" cy="20" r="15" style="fill: teal"/>
                  <script>document.documentElement.setAttribute("data-ran", "yes")</script>
                </svg>""");
        course.write("exercises/shop/README.md", """
                # Shop

                ![A cart](購物%20車.png) ![The plan](plan.svg)

                A pen costs $5 and a book $10. For $n \\in \\mathbb{N}$ items and $\\vec{p}$, but not $\\nosuch$:

                $$
                T = \\sum_{i=1}^{n} p_i q_i
                - \\frac{\\sqrt{d}}{100} + \\text{運費} + a + b + c + d + e + f + g
                $$

                ```math
                \\begin{pmatrix} 1 & 2 \\\\ 3 & 4 \\end{pmatrix}
                ```

                ~~~~exercism/note
                A **note** with `code`.
                ~~~~
                """);
        browser.resize(360, 740);

        openShop();

        browser.await("the formulas", () -> browser.all(".formula .katex math").size() == 4);
        assertThat(browser.script("[...document.images].map(image => image.naturalWidth)"))
                .isEqualTo(List.of(900L, 120L));
        browser.await("KaTeX's font", () -> (Boolean) browser.script(
                "[...document.fonts].some(font => font.family == 'KaTeX_AMS' && font.status == 'loaded')"));
        assertThat(browser.find(".statement").getText()).contains("costs $5 and a book $10");
        assertThat(browser.find(".formula[title]").getText()).isEqualTo("\\nosuch");
        assertThat(browser.violations()).isEmpty();
        assertThat(browser.errors()).isEmpty();

        open(ShopExercise.PAGE + "/attachments/plan.svg");
        assertThat(browser.find("svg").getDomAttribute("data-ran")).isNull();
        List<String> errors = browser.errors();
        browser.onlyInChromium("Firefox blocks the script without a word");
        assertThat(errors).anyMatch(error -> error.contains("Blocked script execution"));
    }

    private void openShop() {
        open(ShopExercise.PAGE);
        awaitSaved();
    }

    private static void awaitOpen(String path) {
        browser.find(".files [aria-pressed=true][value='" + path + "']");
        browser.settle();
    }

    private static List<String> paths() {
        return browser.all(".files button").stream()
                .map(WebElement::getAccessibleName)
                .toList();
    }
}
