package kakt.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import kakt.engine.alert.Phase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.Keys;

/** Watching queries, alerts and sources in the browser. */
@EnabledIfSystemProperty(named = BrowserTest.SWITCH, matches = "true")
class DashboardIT extends BrowserTest {
    private static final String ONE_QUERY = "queries: [{name: load, items: [A], when: sum >= 1000}]";
    private static final String NAMES = column("Query") + " a";

    @Test
    void followsAQueryFromWaitingToFiringAndBack() {
        browser.open("queries");
        expectWithin(".empty", "No queries yet");
        apply(ONE_QUERY);
        expectTexts(column("State"), "Waiting");
        expectTexts(column("Known bounds"), "unknown");

        Publisher source = plain("s");
        source.send("A", 1234.5);
        expectTexts(column("State"), "Firing");
        expectTexts(column("Known bounds"), "1,234.5");
        expectTexts("#firing", "1");

        browser.click("Alerts");
        source.send("A", 3);
        eventually(() -> assertThat(browser.texts(column("State"))).startsWith("Resolved", "Firing"));
        expectTexts("#firing");
    }

    @Test
    void aValueInsideAWindowIsShownAsARangeThatHoldsIt() {
        apply(ONE_QUERY);
        apply("queries: [{name: floor, items: [A], when: sum < 0}]");
        Publisher source = publisher(Publisher.Kind.CLIENT, "meter");
        eventually(() -> {
            source.send("A", 100);
            source.send("A", 101);
            assertThat(query("load").low())
                    .isNotNull()
                    .isNotEqualTo(query("load").high());
        });
        source.send("A", 100.5);

        browser.open("query?name=load");
        expectWithin(".tile", "somewhere in this range");
        String[] range = browser.texts(".tile strong").get(0).replace(",", "").split(" to ", -1);
        assertThat(new BigDecimal("100.5")).isStrictlyBetween(new BigDecimal(range[0]), new BigDecimal(range[1]));
        eventually(() ->
                assertThat(browser.run("""
                const canvas = document.querySelector("canvas");
                const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                return data.some((red, at) => at % 4 === 0 && data[at + 2] > red + 100 && data[at + 3] > 200);
                """)).as("the chart has a blue band").isEqualTo(true));

        browser.click("Sources");
        expectTexts(column("Mode"), "Client library");
        expectTexts(column("State"), "Live");
        browser.click("meter");
        expectWithin(column("Window"), " to ");
    }

    @Test
    void searchesFiltersAndPagesByKeyboardWithFiringQueriesFirst() {
        apply(IntStream.range(100, 160)
                .mapToObj(n -> "- {name: q%d, items: [A], when: sum %s 5, labels: {desk: d%d}}"
                        .formatted(n, n == 157 ? ">" : "<", n / 10))
                .collect(joining("\n", "queries:\n", "")));
        plain("s").send("A", 10);
        expectPhase("q157", Phase.FIRING);

        browser.open("queries");
        eventually(() -> assertThat(browser.texts(NAMES)).hasSize(50).startsWith("q157", "q100"));
        browser.find(".pager button:last-child").sendKeys(Keys.ENTER);
        expectTexts(".pager > span", "51–60 of 60");

        browser.press("/", "DESK=d15");
        expectTexts(".tile strong", "10", "1", "0", "0", "0", "9");
        browser.find("button[name=firing]").sendKeys(Keys.SPACE);
        expectTexts(NAMES, "q157");
        assertThat(browser.address().getFragment()).isEqualTo("/queries?search=DESK=d15&state=firing");

        browser.press("/", Keys.ARROW_DOWN);
        apply("queries: [{name: q150, items: [A], when: sum > 5, labels: {desk: d15}}]");
        expectTexts(NAMES, "q150", "q157");
        browser.press(Keys.ENTER);
        expectTexts("h1", "q157");
    }

    @Test
    void showsRefusedMessagesAndSilentSourcesAsText() {
        String markup = "<img src=x onerror=alert(1)>";
        apply("""
                queries: [{name: q, items: [A], when: sum > 5}]
                sources: [{name: '%s', items: [A], stale-after: 1s}]
                """.formatted(markup));
        PlainPublisher source = plain(markup);
        source.send("A", 1);
        source.sendBody(markup);

        browser.open("dead-letters");
        eventually(() -> assertThat(browser.texts(column("Message"))).startsWith(markup));
        browser.click("Sources");
        expectTexts(column("State"), "Stale");
        browser.open("queries");
        expectWithin(column("Query"), "Silent: " + markup);
        assertThat(browser.texts("main img")).isEmpty();
    }

    @Test
    void mapsHubsAndTheLinksOfTheirRoutes() {
        browser.open("hubs");
        expectWithin(".empty", "stands alone");
        closedLater(() -> apply("hubs:"));
        apply("""
                hubs:
                  sites: [{name: a, items: [A]}, {name: 東京, items: [B, C]}]
                  routes: [{name: round, stops: [a, 東京, a], every: 100ms}]
                """);

        expectTexts(".map text", "a", "1 item", "東京", "2 items");
        assertThat(browser.texts(".map .way")).hasSize(2);
        expectTexts(column("Link"), "a → 東京", "東京 → a");
        expectTexts(column("Departures"), "every 100ms");
    }

    @Test
    void everyPageFitsAPhoneInBothThemes() {
        String name = "long".repeat(50);
        apply("queries: [{name: %1$s, items: [%1$s], when: sum > 1e60, labels: {a: %1$s}}]".formatted(name));
        plain("s").send(name, 1e70);
        expectPhase(name, Phase.FIRING);
        browser.resize(360, 740);

        for (String place : List.of("queries", "query?name=" + name, "alerts", "source?name=s", "edit?name=" + name)) {
            browser.open(place);
            browser.find("tbody tr, .pair");
            expectTexts("#connection", "Live");
            assertThat(browser.run(
                            "return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                    .as(place)
                    .isEqualTo(0L);
        }
        String before = browser.find("body").getCssValue("background-color");
        browser.find("#theme").click();
        browser.open("sources");
        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(before);
    }

    @Test
    void saysSoWhileTheServerIsAwayAndThenCatchesUp() {
        apply(ONE_QUERY);
        browser.open("queries");
        expectTexts(NAMES, "load");

        kill();
        expectWithin("#outdated", "cannot be reached", "as of");
        start();
        apply(ONE_QUERY.replace("load", "more"));
        expectTexts(NAMES, "load", "more");
        expectTexts("#outdated");
    }
}
