package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RECOVERED;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static kakt.engine.alert.Alert.State.STALE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kakt.client.Source;
import kakt.engine.alert.Phase;
import kakt.engine.status.SourceStatus;
import org.junit.jupiter.api.Test;

/** Sources that are asked over HTTP. */
class PollingIT extends ServerTest {
    @Test
    void sourcesInEveryConditionAreAskedSideBySide() {
        together(
                this::polledAndPushedItemsMakeOneSum,
                this::aBrokenSourceEndsInStaleAndShowsNoSecret,
                this::aSourceThatHangsDelaysNoOther,
                this::thePushBudgetGoesToTheItemThatMoves,
                this::aSourceWhosePushFailsIsPolledUntilItPushesAgain);
    }

    private void polledAndPushedItemsMakeOneSum() throws IOException {
        Quotes quotes = quotes();
        apply("""
                queries: [{name: mixed, items: [M, EUR/USD], when: sum >= 10}]
                sources: [{name: asked, items: [EUR/USD], stale-after: 6s, poll: %s}]
                """.formatted(quotes.poll(20)));
        client("pushing").update("M", 5);
        expectPhase("mixed", Phase.OK);

        quotes.set("EUR/USD", 5);
        expectAlerts("mixed", FIRING);
        quotes.set("EUR/USD", 4.9);
        expectAlerts("mixed", FIRING, RESOLVED);
    }

    private void aBrokenSourceEndsInStaleAndShowsNoSecret() throws IOException {
        Quotes quotes = quotes();
        apply("""
                queries: [{name: broken, items: [K], when: sum >= 10}]
                sources: [{name: broken, items: [K], stale-after: 4s, poll: %s}]
                """.formatted(quotes.poll(20)));
        expectPhase("broken", Phase.OK);

        quotes.become(Quotes.Health.FAILING);

        assertThat(expectAlerts("broken", STALE).get(0).staleSources()).containsExactly("broken");
        assertThat(source("broken").pollFailure()).contains("500");
        for (String path : List.of("sources", "queries", "alerts", "dead-letters")) {
            assertThat(operator.succeed("GET", path, "")).doesNotContain(Quotes.KEY);
        }
        assertThat(Files.readString(TestHome.HOME.log())).doesNotContain(Quotes.KEY);
        quotes.become(Quotes.Health.WELL);
        expectAlerts("broken", STALE, RECOVERED);
    }

    private void aSourceThatHangsDelaysNoOther() throws IOException {
        Quotes quotes = quotes();
        Quotes hanging = quotes();
        hanging.become(Quotes.Health.HANGING);
        List<String> items = IntStream.range(0, 20).mapToObj(i -> "H" + i).toList();
        apply("""
                queries: [{name: slow, items: %s, when: sum >= 10}, {name: quick, items: [Q], when: sum >= 10}]
                sources:
                  - {name: hanging, items: %s, stale-after: 10s, poll: %s}
                  - {name: quick, items: [Q], stale-after: 4s, poll: %s}
                """.formatted(items, items, hanging.poll(50), quotes.poll(20)));
        expectPhase("quick", Phase.OK);

        quotes.set("Q", 10);

        assertThat(expectAlerts("quick", FIRING).get(0).sequence())
                .isLessThan(expectAlerts("slow", STALE).get(0).sequence());
    }

    private void thePushBudgetGoesToTheItemThatMoves() throws IOException {
        Quotes quotes = quotes();
        Source client = client("thrifty");
        apply("""
                queries: [{name: thrifty, items: [A, B], when: sum >= 230}]
                sources: [{name: thrifty, items: [A, B], push-budget: 1, stale-after: 6s, poll: %s}]
                """.formatted(quotes.poll(50)));
        for (String item : List.of("A", "B")) {
            quotes.set(item, 100);
            client.update(item, 100);
            client.flush();
        }
        eventually(() -> assertThat(polledItems("thrifty")).containsExactly("B"));
        var random = new Random(1);

        await().pollInterval(Duration.ofMillis(100))
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> {
                    double value = random.nextDouble(90, 110);
                    quotes.set("B", value);
                    client.update("B", value);
                    assertThat(polledItems("thrifty")).containsExactly("A");
                });

        assertThat(alerts("thrifty")).isEmpty();
        quotes.set("A", 200);
        expectAlerts("thrifty", FIRING);
    }

    private void aSourceWhosePushFailsIsPolledUntilItPushesAgain() throws IOException {
        Quotes quotes = quotes();
        Publisher publisher = plain("fitful");
        apply("""
                queries: [{name: fitful, items: [F], when: sum >= 10}]
                sources: [{name: fitful, items: [F], stale-after: 6s, poll: %s}]
                """.formatted(quotes.poll(20)));
        publisher.send("F", 1);
        assertThat(polledItems("fitful")).isEmpty();

        quotes.set("F", 10);
        expectAlerts("fitful", FIRING);
        assertThat(polledItems("fitful")).containsExactly("F");

        publisher.send("F", 11);
        assertThat(polledItems("fitful")).isEmpty();
    }

    /**
     * The outage is one restart, and the rates are scaled to it: in its ten seconds or so, each item misses as many
     * polls as it would in two minutes under the default {@code stale-after}.
     */
    @Test
    void afterAnOutageEachOfAThousandItemsCatchesUpOnceAndIsPolledOn() throws IOException, InterruptedException {
        Quotes quotes = quotes();
        List<String> items = IntStream.range(0, 1000).mapToObj(i -> "I" + i).toList();
        apply(
                "queries: [{name: q, items: %s, when: sum >= 1e9}]\nsources: [{name: s, items: %s, stale-after: 8s, poll: %s}]"
                        .formatted(items, items, quotes.poll(300)));
        expectPhase("q", Phase.OK);
        kill();
        Thread.sleep(Boolean.getBoolean("kakt.slow") ? 120_000 : 0);
        int before = quotes.requests().size();

        start();

        eventually(() -> assertThat(quotes.requests().stream()
                        .skip(before)
                        .collect(Collectors.groupingBy(Quotes.Request::item, Collectors.counting())))
                .hasSize(1000)
                .allSatisfy((item, polls) -> assertThat(polls).isGreaterThanOrEqualTo(2)));
        List<Quotes.Request> after = quotes.requests().stream().skip(before).toList();
        assertThat(after.subList(0, 900)).extracting(Quotes.Request::item).doesNotHaveDuplicates();
        assertThat(after.get(1999).atMillis() - after.get(0).atMillis())
                .as("2,000 requests at 300 a second")
                .isGreaterThan(4000);
    }

    private Quotes quotes() throws IOException {
        return closedLater(new Quotes());
    }

    private List<String> polledItems(String source) {
        return source(source).items().stream()
                .filter(SourceStatus.Item::polled)
                .map(SourceStatus.Item::name)
                .toList();
    }
}
