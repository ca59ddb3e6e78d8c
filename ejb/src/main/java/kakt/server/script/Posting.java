package kakt.server.script;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.source.ScriptAgent.Reading;
import kakt.engine.wire.Span;
import kakt.jms.plain.PlainUpdate;
import kakt.server.queue.JsonBody;
import org.jspecify.annotations.Nullable;

/**
 * The body of a script's POST: a plain publisher's JSON, with more keys if the script listens.
 *
 * @param ticket from the reply before, or {@link #NEW}; null if the script does not listen
 * @param last whether the script is leaving
 */
record Posting(@Nullable String ticket, @Nullable Long timeMillis, List<Reading> readings, boolean last) {
    static final String NEW = "new";

    /** Whatever cannot be read is an {@link IllegalArgumentException}. */
    static Posting read(String text) {
        JsonNode body = JsonBody.parse(text);
        String ticket = body.hasNonNull("ticket") ? body.get("ticket").asText() : null;
        boolean onlyAnswers = ticket != null
                && body.path("values").isObject()
                && body.get("values").isEmpty();
        PlainUpdate update = onlyAnswers ? new PlainUpdate(null, Map.of()) : JsonBody.read(body);
        List<Reading> readings = new ArrayList<>();
        update.values()
                .forEach((item, value) -> readings.add(new Reading(
                        item, value, Math.max(1, body.path("changes").path(item).asInt()))));
        return new Posting(
                ticket, update.timeMillis(), readings, body.path("last").asBoolean());
    }

    /** Windows that hide no change. */
    Map<String, Span> points() {
        Map<String, Span> points = new LinkedHashMap<>();
        for (Reading reading : readings) {
            double value = reading.value().doubleValue();
            points.put(reading.item(), new Span(value, value));
        }
        return points;
    }
}
