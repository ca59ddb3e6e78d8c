package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import kakt.format.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OpenApiIT extends ServerTest {
    private JsonNode api;

    @BeforeEach
    void fetch() {
        start();
        api = Json.read(operator.succeed("GET", "openapi.json", ""), JsonNode.class);
    }

    @Test
    void everyCallIsExplainedAndEveryReferenceResolves() {
        api.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, call) ->
                        assertThat(call.has("summary")).as(method + " " + path).isTrue()));
        assertThat(api.findValuesAsText("$ref"))
                .isNotEmpty()
                .noneMatch(reference -> api.at(reference.substring(1)).isMissingNode());
    }

    @Test
    void realAnswersFitTheirSchemas() {
        apply("queries: [{name: q, items: [A], when: sum > 1, labels: {desk: x}}]");
        PlainPublisher publisher = plain("s");
        publisher.sendBody("nonsense");
        publisher.send("A", 2);
        expectAlerts(FIRING);

        for (String path : List.of("queries", "sources", "alerts", "dead-letters")) {
            JsonNode answer = Json.read(operator.succeed("GET", path, ""), JsonNode.class);
            assertThat(answer).isNotEmpty();
            expectFit(
                    answer,
                    api.at("/paths/~1api~1" + path + "/get/responses/200/content/application~1json/schema"),
                    path);
        }
    }

    @Test
    void everyKindOfErrorIsAProblem() {
        for (HttpResponse<String> error : List.of(
                Rest.send(Rest.anonymous("/api/queries")),
                operator.call("GET", "nothing", ""),
                operator.call("PATCH", "queries", ""),
                operator.call("GET", "queries?limit=many", ""),
                operator.call("POST", "silences", "{"),
                operator.call("POST", "publish", "{}"),
                operator.call("POST", "dashboard/trial", "no parts"),
                operator.call("GET", "dashboard/live/nothing", ""),
                operator.call("GET", "../nothing.html", ""))) {
            assertThat(error.headers().firstValue("Content-Type"))
                    .as(error.toString())
                    .hasValueSatisfying(type -> assertThat(type).startsWith("application/problem+json"));
            expectFit(Json.read(error.body(), JsonNode.class), api.at("/components/schemas/Problem"), error.toString());
        }
    }

    private void expectFit(JsonNode value, JsonNode given, String place) {
        JsonNode schema = given.has("$ref") ? api.at(given.get("$ref").asText().substring(1)) : given;
        assertThat(schema.isMissingNode()).as(place + " is not described").isFalse();
        if (schema.has("anyOf")) {
            expectFit(value, schema.get("anyOf").get(value.isNull() ? 1 : 0), place);
            return;
        }
        assertThat(schema.path("type").toString()).as(place).containsAnyOf(types(value));
        if (schema.has("enum")) {
            assertThat(schema.get("enum")).as(place).contains(value);
        }
        if (value.isArray()) {
            value.forEach(element -> expectFit(element, schema.path("items"), place + "[]"));
        }
        value.forEachEntry((name, field) -> expectFit(
                field,
                schema.has("properties") ? schema.get("properties").path(name) : schema.path("additionalProperties"),
                place + "." + name));
    }

    private static String[] types(JsonNode value) {
        return value.isIntegralNumber()
                ? new String[] {"integer", "number"}
                : new String[] {value.getNodeType().name().toLowerCase(Locale.ROOT)};
    }
}
