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
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.status.SourceStatus;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sources that are asked over HTTP. */
class PollingIT extends ServerTest {
    private Quotes quotes;

    @BeforeEach
    void serveQuotes() throws IOException {
        quotes = closedLater(new Quotes());
    }

    @Test
    void polledAndPushedItemsMakeOneSum() {
        apply("""
                queries: [{name: q, items: [A, EUR/USD], when: sum >= 10}]
                sources: [{name: asked, items: [EUR/USD], stale-after: 6s, poll: %s}]
                """.formatted(quotes.poll(20)));
        client("pushing").update("A", 5);
        expectPhase("q", Phase.OK);

        quotes.set("EUR/USD", 5);
        expectAlerts(FIRING);
        quotes.set("EUR/USD", 4.9);
        expectAlerts(FIRING, RESOLVED);
    }

    @Test
    void aBrokenSourceEndsInStaleAndShowsNoSecret() throws IOException {
        apply(
                "queries: [{name: q, items: [A], when: sum >= 10}]\nsources: [{name: s, items: [A], stale-after: 4s, poll: %s}]"
                        .formatted(quotes.poll(20)));
        expectPhase("q", Phase.OK);

        quotes.become(Quotes.Health.FAILING);

        assertThat(expectAlerts(STALE).get(0).staleSources()).containsExactly("s");
        assertThat(source("s").pollFailure()).contains("500");
        for (String path : List.of("sources", "queries", "alerts", "dead-letters")) {
            assertThat(operator.succeed("GET", path, "")).doesNotContain(Quotes.KEY);
        }
        assertThat(Files.readString(TestHome.HOME.log())).doesNotContain(Quotes.KEY);
        quotes.become(Quotes.Health.WELL);
        expectAlerts(STALE, RECOVERED);
    }

    @Test
    void aSourceThatHangsDelaysNoOther() throws IOException {
        Quotes hanging = closedLater(new Quotes());
        hanging.become(Quotes.Health.HANGING);
        List<String> items = IntStream.range(0, 20).mapToObj(i -> "H" + i).toList();
        apply("""
                queries: [{name: slow, items: %s, when: sum >= 10}, {name: q, items: [A], when: sum >= 10}]
                sources:
                  - {name: hanging, items: %s, stale-after: 10s, poll: %s}
                  - {name: s, items: [A], stale-after: 4s, poll: %s}
                """.formatted(items, items, hanging.poll(50), quotes.poll(20)));
        expectPhase("q", Phase.OK);

        quotes.set("A", 10);

        assertThat(expectAlerts(FIRING, STALE)).extracting(Alert::query).containsExactly("q", "slow");
    }

    @Test
    void thePushBudgetGoesToTheItemThatMoves() {
        Source client = client("s");
        apply("""
                queries: [{name: q, items: [A, B], when: sum >= 230}]
                sources: [{name: s, items: [A, B], push-budget: 1, stale-after: 6s, poll: %s}]
                """.formatted(quotes.poll(50)));
        for (String item : List.of("A", "B")) {
            quotes.set(item, 100);
            client.update(item, 100);
            client.flush();
        }
        eventually(() -> assertThat(polledItems()).containsExactly("B"));
        var random = new Random(1);

        await().pollInterval(Duration.ofMillis(100))
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> {
                    double value = random.nextDouble(90, 110);
                    quotes.set("B", value);
                    client.update("B", value);
                    assertThat(polledItems()).containsExactly("A");
                });

        assertThat(alerts()).isEmpty();
        quotes.set("A", 200);
        expectAlerts(FIRING);
    }

    @Test
    void aSourceWhosePushFailsIsPolledUntilItPushesAgain() {
        Publisher publisher = plain("s");
        apply(
                "queries: [{name: q, items: [A], when: sum >= 10}]\nsources: [{name: s, items: [A], stale-after: 6s, poll: %s}]"
                        .formatted(quotes.poll(20)));
        publisher.send("A", 1);
        assertThat(polledItems()).isEmpty();

        quotes.set("A", 10);
        expectAlerts(FIRING);
        assertThat(polledItems()).containsExactly("A");

        publisher.send("A", 11);
        assertThat(polledItems()).isEmpty();
    }

    /**
     * The outage is one restart, and the rates are scaled to it: in its ten seconds or so, each item misses as many
     * polls as it would in two minutes under the default {@code stale-after}.
     */
    @Test
    void afterAnOutageEachOfAThousandItemsCatchesUpOnceAndIsPolledOn() {
        List<String> items = IntStream.range(0, 1000).mapToObj(i -> "I" + i).toList();
        apply(
                "queries: [{name: q, items: %s, when: sum >= 1e9}]\nsources: [{name: s, items: %s, stale-after: 8s, poll: %s}]"
                        .formatted(items, items, quotes.poll(300)));
        expectPhase("q", Phase.OK);
        kill();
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

    private List<String> polledItems() {
        return source("s").items().stream()
                .filter(SourceStatus.Item::polled)
                .map(SourceStatus.Item::name)
                .toList();
    }
}
