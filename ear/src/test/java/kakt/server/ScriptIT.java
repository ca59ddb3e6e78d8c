package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import kakt.format.Json;
import kakt.server.admin.Administration.Credentials;
import org.junit.jupiter.api.Test;

/** The two HTTP calls of a source, made by hand. */
class ScriptIT extends ServerTest {
    private static final String QUERY = "queries: [{name: q, items: [A, B], when: sum >= 1000}]";

    @Test
    void aScriptThatNeverListensGetsNoWindowThatCouldHideACrossing() {
        apply(QUERY);
        Rest one = script("温度".repeat(20));
        Rest two = script("meter_2");
        post(two, "{'values': {'B': 0}}");

        for (int value = 100; value < 120; value++) {
            assertThat(post(one, "{'values': {'A': " + value + "}}").at("/windows/A"))
                    .extracting(JsonNode::asInt)
                    .containsExactly(value, value);
        }
        post(two, "{'time': 1381240987120, 'values': {'B': '881'}}");

        assertThat(expectAlerts(FIRING).get(0).low()).isEqualByComparingTo("1000");
    }

    @Test
    void aWindowIsTakenBackWhenAnotherSourceMoves() {
        apply(QUERY);
        Rest one = script("one");
        Rest two = script("two");
        post(two, "{'values': {'B': 0}}");
        JsonNode permit = post(one, "{'ticket': 'new', 'values': {'A': 100}}");
        assertThat(permit.at("/windows/A/1").asDouble()).isEqualTo(100);
        assertThat(listen(one, permit)).isEqualTo(204);
        for (int value = 101; permit.at("/windows/A/1").asDouble() < 130; value++) {
            assertThat(value).as("a window comes soon").isLessThan(120);
            permit = post(one, "{'ticket': '%s', 'values': {'A': %d}}".formatted(ticket(permit), value));
            query("q");
        }

        // A is now 120, inside its window, and only the script knows.
        post(two, "{'values': {'B': 880}}");
        assertThat(listen(one, permit)).isEqualTo(204);
        assertThat(alerts()).isEmpty();
        post(one, "{'ticket': '%s', 'values': {'A': 120}, 'last': true}".formatted(ticket(permit)));

        assertThat(expectAlerts(FIRING).get(0).low()).isEqualByComparingTo("1000");
    }

    @Test
    void aTicketServesOnePostOfOneProcess() {
        Rest one = script("one");
        JsonNode first = post(one, "{'ticket': 'new', 'values': {'A': 1}}");
        String next = "{\"ticket\": \"" + ticket(first) + "\", \"values\": {}}";
        JsonNode second = post(one, next);

        assertThat(one.call("POST", "publish", next).statusCode()).isEqualTo(409);
        assertThat(listen(script("two"), second)).isEqualTo(409);
        post(one, "{'ticket': 'new', 'values': {'A': 1}}");
        assertThat(listen(one, second)).isEqualTo(409);
    }

    @Test
    void aSourceMayPublishGoodValuesOfItsOwnAndNothingElse() {
        apply("sources: [{name: two, items: [B]}]");
        Rest one = script("one");
        String body = "{\"values\": {\"B\": 1}}";

        assertThat(new Rest("one", "wrong").call("POST", "publish", body).statusCode())
                .isEqualTo(401);
        assertThat(operator.call("POST", "publish", body).statusCode()).isEqualTo(403);
        assertThat(Stream.of("queries", "receivers", "silences", "traffic"))
                .allMatch(path -> one.call("GET", path, "").statusCode() == 403);
        assertThat(Stream.of(
                        "",
                        "[]",
                        "{\"values\": {}}",
                        "{\"values\": {\"A\": \"NaN\"}}",
                        "{\"time\": -1, \"values\": {\"A\": 1}}"))
                .allMatch(bad -> one.call("POST", "publish", bad).statusCode() == 400);
        post(one, body);

        eventually(() -> assertThat(deadLetters().toString()).contains("item B belongs to source two"));
    }

    private Rest script(String source) {
        Credentials credentials = addSource(source);
        return new Rest(credentials.user(), credentials.password());
    }

    private static JsonNode post(Rest script, String body) {
        return Json.read(script.succeed("POST", "publish", body.replace('\'', '"')), JsonNode.class);
    }

    private static int listen(Rest script, JsonNode permit) {
        return script.call("GET", "listen?ticket=" + ticket(permit), "").statusCode();
    }

    private static String ticket(JsonNode permit) {
        return permit.get("ticket").asText();
    }
}
