package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test of the dashboard in Chromium, which a class's tests share. None may leave an error in the console. */
abstract class BrowserTest extends ServerTest {
    static final String SWITCH = "kakt.browser";

    static Browser browser;

    @BeforeEach
    void startBrowser() {
        if (browser == null) {
            browser = new Browser();
        }
        browser.resize(1280, 800);
    }

    @AfterEach
    void expectNoErrors() {
        browser.leave();
        assertThat(browser.errors()).isEmpty();
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    static void expectTexts(String selector, String... texts) {
        eventually(() -> assertThat(browser.texts(selector)).containsExactly(texts));
    }

    static void expectWithin(String selector, String... parts) {
        eventually(() -> assertThat(String.join("\n", browser.texts(selector))).contains(parts));
    }

    static String column(String title) {
        return "td[data-label='" + title + "']";
    }
}
