package qilab.web.browser;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** What classic WebDriver lacks, it does through the DevTools protocol. */
final class Chromium extends Browser {
    /** The same engine at two thirds of the CPU time. Debian's script for it would leave it running when it is killed. */
    private static final File HEADLESS_SHELL = new File("/usr/lib/chromium/chromium-headless-shell");

    private Chromium(ChromeDriver driver) {
        super(driver);
    }

    /** Empty if it is not installed. */
    static Optional<Browser> launch() {
        return Optional.of(HEADLESS_SHELL)
                .filter(File::canExecute)
                .or(() -> onPath("chromium"))
                .or(() -> onPath("chromium-browser"))
                .flatMap(chromium -> onPath("chromedriver")
                        .map(chromedriver -> new Chromium(new ChromeDriver(
                                new ChromeDriverService.Builder()
                                        .usingDriverExecutable(chromedriver)
                                        .build(),
                                options(chromium)))));
    }

    private static ChromeOptions options(File chromium) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments(
                        "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage")
                // Each of these would start another process or frame for every page.
                .addArguments(
                        "--disable-site-isolation-trials",
                        "--disable-features=RenderDocument,SpareRendererForSitePerProcess,ProactivelySwapBrowsingInstance")
                .addArguments("--accept-lang=en", "--force-prefers-reduced-motion");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return options;
    }

    @Override
    void resize(int width, int height) {
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    @Override
    void setCookie(URI site, String name, String value) {
        command("Network.setCookie", Map.of("name", name, "value", value, "url", site.toString()));
    }

    @Override
    void clearCookies() {
        command("Network.clearBrowserCookies", Map.of());
    }

    @Override
    void blockThirdPartyCookies() {
        command("Network.enable", Map.of());
        command(
                "Network.setCookieControls",
                Map.of(
                        "enableThirdPartyCookieRestriction", true,
                        "disableThirdPartyCookieMetadata", true,
                        "disableThirdPartyCookieHeuristics", true));
    }

    @Override
    void withoutScripts(Consumer<Browser> steps) {
        command("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            steps.accept(this);
        } finally {
            command("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
    }

    @Override
    void saveDownloadsIn(Path folder) {
        command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    @Override
    void load(String library) {
        command("Runtime.evaluate", Map.of("expression", library));
    }

    @Override
    Chromium onlyInChromium(String because) {
        return this;
    }

    @Override
    List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    void command(String name, Map<String, Object> arguments) {
        ((ChromeDriver) driver).executeCdpCommand(name, arguments);
    }
}
