package kakt.server;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on the dashboard, with {@code chromium} and {@code chromedriver} from the PATH. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;
    private final String root;

    /** Signs in by a link such as the demo prints. */
    Browser() {
        this(TestHome.access().signInUrl());
    }

    Browser(URI dashboard) {
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        // It has no option to trust one authority.
        options.setAcceptInsecureCerts(true);
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, Level.SEVERE.getName()));
        var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
        driver = new ChromeDriver(service.build(), options);
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        root = dashboard.getScheme() + "://" + dashboard.getHost() + ":" + dashboard.getPort();
        visit(dashboard);
    }

    void visit(URI address) {
        driver.get(address.toString());
        find("h1");
    }

    /** Loads the page afresh at a place such as {@code query?name=a}. */
    void open(String place) {
        leave();
        visit(URI.create(root + "/#/" + place));
    }

    void leave() {
        driver.get("about:blank");
    }

    URI address() {
        return URI.create(driver.getCurrentUrl());
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Waits for it. */
    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The last field with this label. */
    WebElement field(String label) {
        return last("//*[@aria-label='%1$s' or @id=//label[starts-with(., '%1$s')]/@for]".formatted(label));
    }

    void type(String label, String text) {
        WebElement field = field(label);
        field.clear();
        field.sendKeys(text);
    }

    /** The last button or link with this text, so that of a dialog if one is open. */
    void click(String text) {
        try {
            last("//*[self::button or self::a][.='" + text + "']").click();
        } catch (StaleElementReferenceException replaced) {
            click(text);
        }
    }

    /** To whatever has the focus. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Of the visible elements, all read at one instant. */
    List<String> texts(String selector) {
        Object texts = run(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent)",
                selector);
        return ((List<?>) texts).stream().map(String::valueOf).toList();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Exceptions, breaches of the content policy and missing files, since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches("\\S+/api/\\S+ - Failed to load resource.*"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebElement last(String xpath) {
        return driver.findElement(By.xpath("(" + xpath + ")[last()]"));
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
    }
}
