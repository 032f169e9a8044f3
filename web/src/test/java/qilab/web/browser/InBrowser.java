package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.course.Exercise;
import qilab.web.TestSite;

/** A fresh site with the built-in course for each test, and one browser for each class. */
abstract class InBrowser {
    static final String BANQI = "/exercises/banqi-shuffle";
    static final Exercise EXERCISE = TestSite.BUILT_IN.exercise("banqi-shuffle");
    static final String SKELETON = EXERCISE.skeleton().get(0).text();
    static final String RIGHT = EXERCISE.solution().reference().get(0).text();

    static Browser browser;

    @TempDir
    Path folder;

    TestSite site;

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    /** The browser starts here and not once for all, so that each test is counted as skipped without one. */
    @BeforeEach
    void start() {
        browser = browser == null ? Browser.start() : browser;
        site = new TestSite(folder);
    }

    @AfterEach
    void stop() {
        if (site != null) {
            List<String> errors = browser.errors();
            browser.closeOtherTabs();
            browser.driver.manage().deleteAllCookies();
            browser.driver.get("about:blank");
            browser.resize(1280, 800);
            site.close();
            assertThat(errors).isEmpty();
        }
    }

    void open(String path) {
        browser.driver.get(site.url(path));
    }

    void openEditor() {
        open(BANQI);
        awaitSaved();
    }

    void awaitSaved() {
        browser.find("[data-state=saved]");
    }
}
