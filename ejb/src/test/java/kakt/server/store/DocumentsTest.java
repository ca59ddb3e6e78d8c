package kakt.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import kakt.format.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files under {@code stored} are what users' databases hold. Add to them; never change one. */
class DocumentsTest {
    @ParameterizedTest
    @CsvSource({
        "v4/receiver.json, kakt.engine.notify.Receiver",
        "v4/silence.json, kakt.engine.notify.Silence",
        "v4/incident.json, kakt.engine.notify.Incident",
        "v4/notice.json, kakt.engine.notify.Notice",
        "v1/query.json, kakt.engine.query.Query",
        "v1/network.json, kakt.engine.bus.Network",
        "v1/state.json, kakt.engine.memory.QueryState",
        "v1/source.json, kakt.engine.memory.SourceState"
    })
    void aStoredDocumentOpensWhole(String file, Class<?> type) throws IOException {
        String stored;
        try (InputStream in = DocumentsTest.class.getResourceAsStream("/stored/" + file)) {
            stored = new String(in.readAllBytes(), UTF_8);
        }

        String again = Documents.write(Documents.read(stored, type));

        assertHolds(Json.read(again, JsonNode.class), Json.read(stored, JsonNode.class));
    }

    /** A later release may add fields. */
    static void assertHolds(JsonNode now, JsonNode stored) {
        if (stored.isObject()) {
            stored.properties().forEach(field -> assertHolds(now.path(field.getKey()), field.getValue()));
        } else if (stored.toString().matches("\\[(\"[a-z]+day\",?)+]")) {
            assertThat(now).as("a set of days").containsExactlyInAnyOrderElementsOf(stored);
        } else {
            assertThat(now).isEqualTo(stored);
        }
    }
}
