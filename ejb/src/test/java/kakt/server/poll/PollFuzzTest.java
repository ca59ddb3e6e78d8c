package kakt.server.poll;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.Fuzz;
import kakt.engine.query.Poll;
import kakt.format.Json;
import org.junit.jupiter.api.Test;

class PollFuzzTest {
    private static final Poll POLL = new Poll("http://quotes.example/v1/{items}?key=k", Map.of(), "/{item}/1/last", 1);
    private static final List<String> ITEMS = List.of("A", "EUR/USD", "0");

    @Test
    void aReplyGivesWhatItsTreeWould() {
        Fuzz.ofTexts(
                        5000,
                        "{\"A\": [{}, {\"bid\": [1], \"last\": 187.2}], \"EUR/USD\": {\"1\": {\"last\": \"1.1e0\"}}}",
                        "[[null, {\"last\": -3}], 2]")
                .checkBytes(body -> {
                    Reply reply = Reply.read(body, POLL, ITEMS);
                    assertThat(reply.failure() == null).isEqualTo(reply.values().size() == ITEMS.size());
                    JsonNode tree = strictTree(body);
                    if (tree != null) {
                        assertThat(reply.values()).isEqualTo(values(tree));
                    }
                });
    }

    @Test
    void aNameStaysTextInTheUrlAndThePointer() {
        Fuzz.ofTexts(3000, "EUR/USD", "a b&c=d#e?f~0").checkBytes(bytes -> {
            String item = new String(bytes, UTF_8);
            URI url = Templates.url(POLL, List.of(item));
            assertThat(url.getHost() + url.getPath() + url.getQuery()).isEqualTo("quotes.example/v1/" + item + "key=k");
            assertThat(Templates.pointer(POLL, item).getMatchingProperty()).isEqualTo(item);
        });
    }

    /** Null if there is none, or a key is repeated. */
    private static JsonNode strictTree(byte[] body) {
        try {
            return Json.mapper()
                    .reader()
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .readTree(body);
        } catch (IOException | NumberFormatException e) {
            return null;
        }
    }

    private static Map<String, Decimal> values(JsonNode tree) {
        Map<String, Decimal> values = new HashMap<>();
        for (String item : ITEMS) {
            try {
                values.put(
                        item,
                        Decimal.parse(tree.at(Templates.pointer(POLL, item)).asText()));
            } catch (IllegalArgumentException noNumber) {
                values.remove(item);
            }
        }
        return values;
    }
}
