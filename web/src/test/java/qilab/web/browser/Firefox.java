package qilab.web.browser;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.openqa.selenium.bidi.browser.SetDownloadBehaviorParameters;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.log.LogLevel;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.bidi.module.Script;
import org.openqa.selenium.bidi.module.Storage;
import org.openqa.selenium.bidi.network.BytesValue;
import org.openqa.selenium.bidi.storage.CookieFilter;
import org.openqa.selenium.bidi.storage.DeleteCookiesParameters;
import org.openqa.selenium.bidi.storage.PartialCookie;
import org.openqa.selenium.bidi.storage.SetCookieParameters;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** What classic WebDriver lacks, it does through WebDriver BiDi. */
final class Firefox extends Browser {
    private final BlockingQueue<String> errors = new LinkedBlockingQueue<>();

    private Firefox(FirefoxDriver driver) {
        super(driver);
        LogInspector log = new LogInspector(driver);
        log.onJavaScriptException(error -> errors.add(error.getText()));
        log.onConsoleEntry(entry -> {
            if (entry.getLevel() == LogLevel.ERROR) {
                errors.add(entry.getText());
            }
        });
        new Script(driver).addPreloadScript("""
                () => addEventListener("securitypolicyviolation", breach =>
                  console.error(`${breach.violatedDirective} forbids ${breach.blockedURI} in ${breach.documentURI}`))""");
    }

    /** Empty if it is not installed. */
    static Optional<Browser> launch(boolean scripts) {
        return onPath("firefox-esr")
                .or(() -> onPath("firefox"))
                .flatMap(firefox -> onPath("geckodriver")
                        .map(geckodriver -> new Firefox(new FirefoxDriver(
                                new GeckoDriverService.Builder()
                                        .usingDriverExecutable(geckodriver)
                                        .build(),
                                options(firefox).addPreference("javascript.enabled", scripts)))));
    }

    private static FirefoxOptions options(File firefox) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(firefox.toPath())
                .addArguments("--headless")
                .addPreference("intl.accept_languages", "en")
                .addPreference("ui.prefersReducedMotion", 1)
                .addPreference("dom.confirm_repost.testing.always_accept", true) // As Chromium does on a reload.
                .addPreference(
                        "browser.chrome.site_icons", false) // A picture's page refuses one, during the next test.
                .addPreference("network.cookie.cookieBehavior", 1) // No third party's.
                // Each of these would start another process.
                .addPreference("dom.ipc.processPrelaunch.enabled", false)
                .addPreference("dom.ipc.keepProcessesAlive.web", 1)
                .addPreference("fission.autostart", false)
                .enableBiDi();
        // With BiDi a question would be dismissed at once, before the test could answer it.
        options.setCapability("unhandledPromptBehavior", Map.of("default", "ignore", "beforeUnload", "accept"));
        return options;
    }

    @Override
    void resize(int width, int height) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }

    @Override
    void setCookie(URI site, String name, String value) {
        PartialCookie cookie = new PartialCookie(name, new BytesValue(BytesValue.Type.STRING, value), site.getHost());
        new Storage(driver).setCookie(new SetCookieParameters(cookie));
    }

    @Override
    void clearCookies() {
        new Storage(driver).deleteCookies(new DeleteCookiesParameters(new CookieFilter()));
    }

    @Override
    void blockThirdPartyCookies() {
        // It has done so since its start.
    }

    /** Firefox lacks BiDi's command for this, and reads the preference at its start. */
    @Override
    void withoutScripts(Consumer<Browser> steps) {
        Browser scriptless = launch(false).orElseThrow();
        try {
            steps.accept(scriptless);
        } finally {
            scriptless.driver.quit();
        }
    }

    @Override
    void saveDownloadsIn(Path folder) {
        new org.openqa.selenium.bidi.module.Browser(driver)
                .setDownloadBehavior(new SetDownloadBehaviorParameters(true, folder));
    }

    @Override
    void load(String library) {
        driver.executeScript(library);
    }

    @Override
    Chromium onlyInChromium(String because) {
        return abort("Only in Chromium, since " + because);
    }

    @Override
    List<String> errors() {
        List<String> taken = new ArrayList<>();
        errors.drainTo(taken);
        return taken;
    }
}
