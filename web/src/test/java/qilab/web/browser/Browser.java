package qilab.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser from the PATH: Chromium, or Firefox with {@code -Dqilab.browser=firefox}. Nothing is downloaded. */
abstract class Browser implements AutoCloseable {
    /** Selenium warns that it has no typed DevTools API for this Chromium, which these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

    private static final String AXE = axe();

    /** Those that no test is using. Starting one takes longer than most tests do. */
    private static final Deque<Browser> IDLE = new ArrayDeque<>();

    final RemoteWebDriver driver;

    Browser(RemoteWebDriver driver) {
        this.driver = driver;
        Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
    }

    /** Without a browser the tests are skipped, but not in CI, nor if one was asked for. */
    static Browser start() {
        if (!IDLE.isEmpty()) {
            return IDLE.pop();
        }
        SELENIUM.setLevel(Level.SEVERE);
        String chosen = System.getProperty("qilab.browser");
        Optional<Browser> launched =
                switch (chosen == null ? "chromium" : chosen) {
                    case "chromium" -> Chromium.launch();
                    case "firefox" -> Firefox.launch(true);
                    default ->
                        throw new IllegalArgumentException("qilab.browser is chromium or firefox, not " + chosen);
                };
        if (launched.isEmpty()) {
            String missing = "The browser tests need chromium and chromedriver on the PATH (Debian: chromium,"
                    + " chromium-driver), or with -Dqilab.browser=firefox, firefox and geckodriver.";
            assertThat(chosen != null || "true".equals(System.getenv("CI")))
                    .withFailMessage(missing)
                    .isFalse();
            System.err.println("Skipped. " + missing);
            assumeTrue(false, missing);
        }
        Browser browser = launched.orElseThrow();
        browser.resize(1280, 800);
        return browser;
    }

    /** Sets the size of this tab's page, which may be narrower than any window. */
    abstract void resize(int width, int height);

    /** As if in another tab: the page that is open is not told. */
    abstract void setCookie(URI site, String name, String value);

    /** Those of every site. */
    abstract void clearCookies();

    abstract void blockThirdPartyCookies();

    /** Takes these steps in a browser whose pages run no scripts, which may be another than this. */
    abstract void withoutScripts(Consumer<Browser> steps);

    abstract void saveDownloadsIn(Path folder);

    /** Runs a script in the page, whatever its content security policy says. */
    abstract void load(String library);

    /** Skips the test in any other browser. */
    abstract Chromium onlyInChromium(String because);

    /** Script errors and breaches of the content security policy since the last call. */
    abstract List<String> errors();

    String newTab() {
        return driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
    }

    void closeOtherTabs() {
        String kept = driver.getWindowHandle();
        for (String tab : driver.getWindowHandles()) {
            if (!tab.equals(kept)) {
                driver.switchTo().window(tab).close();
            }
        }
        driver.switchTo().window(kept);
    }

    /** Waits until there is one. */
    WebElement find(String selector) {
        return patiently(selector).until(unused -> driver.findElement(By.cssSelector(selector)));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** A sticky bar may cover what WebDriver's own scrolling would bring to the edge. */
    void click(String selector) {
        WebElement element = find(selector);
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        element.click();
    }

    void await(String what, BooleanSupplier condition) {
        patiently(what).until(unused -> condition.getAsBoolean());
    }

    void keys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void shortcut(Keys modifier, CharSequence key) {
        new Actions(driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
    }

    Object script(String expression) {
        return driver.executeScript("return " + expression);
    }

    /** In pixels, with what has to be scrolled to. */
    long pageWidth() {
        return (long) script("document.documentElement.scrollWidth");
    }

    String code() {
        return (String) script(EDITOR + ".getValue()");
    }

    Object editor(String call) {
        return script(EDITOR + "." + call);
    }

    /** Selects everything in the editor and puts this in its place, as pasting does. */
    void paste(String code) {
        editor("focus()");
        driver.executeScript(EDITOR + ".execCommand('selectAll'); " + EDITOR + ".replaceSelection(arguments[0])", code);
    }

    /** Presses Check or Run, and waits for the answer. */
    void press(String action) {
        click("[data-action=" + action + "]");
        settle();
    }

    /** Makes the page's requests to addresses that contain this fail, until {@link #reconnect}. */
    void disconnect(String part) {
        driver.executeScript("""
                const real = fetch.bind(window), part = arguments[0];
                window.reconnect = () => window.fetch = real;
                window.lostRequests = 0;
                window.fetch = (url, options) => url.includes(part) ? Promise.reject(window.lostRequests++) : real(url, options);""", part);
    }

    void reconnect() {
        script("reconnect()");
    }

    void settle() {
        find(".desk:not([aria-busy])");
    }

    /**
     * What axe finds against WCAG 2.2 AA, and what makes the page scroll sideways, which axe does not look at. Only that
     * leaves the page: describing all that passed takes far longer.
     */
    List<String> violations() {
        if (!(boolean) script("'axe' in window")) {
            load(AXE);
        }
        List<?> found = (List<?>) driver.executeScript("""
                return axe.run({
                  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
                  resultTypes: ["violations"],
                  iframes: false,
                  preload: false,
                }).then(results => results.passes.length === 0
                  ? ["axe has run no rule"]
                  : results.violations.flatMap(rule => rule.nodes.map(node => rule.id + ": " + node.html + node.failureSummary)));""");
        return Stream.concat(found.stream(), tooWide().stream())
                .map(String::valueOf)
                .toList();
    }

    private List<?> tooWide() {
        return (List<?>) driver.executeScript("""
                const {scrollWidth, clientWidth} = document.documentElement;
                const widest = [...document.querySelectorAll("body *")]
                  .filter(element => Math.abs(element.getBoundingClientRect().right + scrollX - scrollWidth) < 1);
                return scrollWidth <= clientWidth ? []
                  : [`${scrollWidth - clientWidth} pixels too wide: ${widest.map(element => element.outerHTML.slice(0, 120))}`];""");
    }

    private static String axe() {
        try (InputStream in = AxeBuilder.class.getResourceAsStream("/axe.min.js")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Leaves it to the next test, with no cookies and a new tab, which has none of this one's settings. */
    @Override
    public void close() {
        newTab();
        closeOtherTabs();
        clearCookies();
        resize(1280, 800);
        errors();
        IDLE.push(this);
    }

    private WebDriverWait patiently(String what) {
        WebDriverWait wait = new WebDriverWait(driver, Duration.ofMinutes(3), Duration.ofMillis(60));
        wait.withMessage(what).ignoring(StaleElementReferenceException.class);
        return wait;
    }

    static Optional<File> onPath(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
    }
}
