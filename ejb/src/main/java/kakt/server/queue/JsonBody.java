package kakt.server.queue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.util.LinkedHashMap;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.feed.Feeds;
import kakt.engine.query.Names;
import kakt.format.Json;
import kakt.jms.plain.Bodies;
import kakt.jms.plain.PlainUpdate;

/** Reads {@code {"time": 1381240987120, "values": {"AAPL": 187.2}}}. One bad value refuses them all. */
public final class JsonBody {
    /** A name and a number for each item, under "values" and again under "changes". Each takes heap once read. */
    private static final int MOST_TOKENS = 4 * Feeds.MOST_ITEMS_OF_A_SOURCE + 1000;

    private static final ObjectReader READER = Json.mapper()
            .reader()
            .with(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .build())
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    private JsonBody() {}

    static PlainUpdate read(String text) {
        return read(parse(text));
    }

    public static PlainUpdate read(JsonNode body) {
        JsonNode given = body.path("values");
        if (!given.isObject() || given.isEmpty()) {
            throw new IllegalArgumentException("the body needs 'values', an object of items and their values");
        }
        if (given.size() > Feeds.MOST_ITEMS_OF_A_SOURCE) {
            throw new IllegalArgumentException("the body has more than " + Feeds.MOST_ITEMS_OF_A_SOURCE + " values");
        }
        Map<String, Decimal> values = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : given.properties()) {
            String item = Names.check(PlainUpdate.ITEM, entry.getKey());
            values.put(item, PlainUpdate.value(item, spelling(entry.getValue())));
        }
        Long timeMillis = body.hasNonNull(PlainUpdate.TIME)
                ? PlainUpdate.epochMillis(spelling(body.get(PlainUpdate.TIME)))
                : null;
        return new PlainUpdate(timeMillis, values);
    }

    public static JsonNode parse(String text) {
        if (text.length() > Bodies.MAX_LENGTH) {
            throw new IllegalArgumentException("the body is longer than " + Bodies.MAX_LENGTH + " characters");
        }
        try {
            return READER.readTree(text);
        } catch (StreamConstraintsException | NumberFormatException e) {
            throw new IllegalArgumentException(
                    "the body has too many parts, nests too deep or has a number of too many digits", e);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the body is not JSON: " + e.getOriginalMessage(), e);
        }
    }

    private static String spelling(JsonNode number) {
        return number.isValueNode() ? number.asText() : number.isArray() ? "[...]" : "{...}";
    }
}
