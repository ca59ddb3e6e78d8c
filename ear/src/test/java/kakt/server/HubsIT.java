package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Alert.State;
import kakt.engine.status.NetworkStatus;
import kakt.engine.status.NetworkStatus.LinkStatus;
import kakt.format.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The paper's chain of four hubs, in one server. */
class HubsIT extends ServerTest {
    private static final String CHAIN = """
            hubs:
              sites:
                - {name: a, items: [A], hosts: [desk]}
                - {name: b, items: [B]}
                - {name: c, items: [EUR/USD]}
                - {name: 東京, items: [D]}
              routes:
                - {name: east, stops: [a, b, c, 東京], SERVICE}
                - {name: west, stops: [東京, c, b, a], SERVICE}
            queries:
              - {name: total, items: [A, B, EUR/USD, D], when: sum >= 100}
            """;

    @AfterEach
    void removeTheHubs() {
        apply("hubs:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"priority: 1", "every: 100ms, results: 1"})
    void aHostReadsItemsFromEveryHubAndAQuerySpansThem(String service) {
        apply(CHAIN.replace("SERVICE", service));
        Publisher near = publisher(Publisher.Kind.PLAIN, "near");
        Publisher far = publisher(Publisher.Kind.CLIENT, "far");
        near.sendTogether(Map.of("A", 1, "B", 2));
        far.sendTogether(Map.of("EUR/USD", 1.25, "D", 4));

        List<JsonNode> values = values("from=desk&item=D&item=EUR%2FUSD&item=B&item=A");
        assertThat(values).extracting(value -> value.path("value").asText()).containsExactly("4", "1.25", "2", "1");
        assertThat(values).extracting(value -> value.path("hub").asText()).containsExactly("東京", "c", "b", "a");
        assertThat(network().links()).hasSize(6).allMatch(link -> link.cargo() > 0);

        far.send("D", 96);
        expectAlerts(State.FIRING);
    }

    @Test
    void onlyAMaximumAgeLetsAnEarlierResultServe() {
        apply(CHAIN.replace("SERVICE", "priority: 1"));
        Publisher far = publisher(Publisher.Kind.CLIENT, "far");
        far.send("D", 1);
        values("item=D");
        far.send("D", 2);
        long carried = carried();

        assertThat(values("item=D&maxAge=1h").get(0).path("value").asInt()).isEqualTo(1);
        assertThat(carried()).isEqualTo(carried);
        assertThat(values("item=D").get(0).path("value").asInt()).isEqualTo(2);
        assertThat(carried()).isEqualTo(carried + 6);
    }

    @Test
    void aMistakeIsNamedAndChangesNothing() {
        apply(CHAIN.replace("SERVICE", "priority: 1"));
        HttpResponse<String> unheld = operator.call("GET", "values?item=X", "");
        HttpResponse<String> broken = operator.call(
                "POST", "apply", CHAIN.replace("SERVICE", "priority: 1").replace("c, b, a]", "c, x, a]"));

        assertThat(unheld.statusCode()).isEqualTo(404);
        assertThat(unheld.body()).contains("no hub holds item X");
        assertThat(broken.statusCode()).isEqualTo(400);
        assertThat(broken.body()).contains("line 9", "stops at x");
        assertThat(operator.call("GET", "values", "").statusCode()).isEqualTo(400);
        assertThat(network().routes().get(1).stops()).containsExactly("東京", "c", "b", "a");
    }

    private List<JsonNode> values(String query) {
        return operator.list("values?" + query, JsonNode.class);
    }

    private NetworkStatus network() {
        return Json.read(operator.succeed("GET", "hubs", ""), NetworkStatus.class);
    }

    private long carried() {
        return network().links().stream().mapToLong(LinkStatus::cargo).sum();
    }
}
