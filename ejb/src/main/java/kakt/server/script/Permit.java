package kakt.server.script;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a script's POST.
 *
 * @param windows for each item the two numbers strictly between which it may stay quiet; an item that is left out keeps
 *     its window
 * @param ticket for the script's next call; with the heartbeat, null if it does not listen
 * @param heartbeat the longest, in seconds, that a call to listen waits
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Permit(
        Map<String, List<Double>> windows,
        @Nullable String ticket,
        @Nullable Double heartbeat) {
    /** Beyond every value that Kakt takes, since JSON has no infinity. */
    private static final Span FINITE = new Span(-1e101, 1e101);

    static Permit of(Map<String, Span> spans, @Nullable String ticket, @Nullable Double heartbeat) {
        Map<String, List<Double>> windows = new LinkedHashMap<>();
        spans.forEach((item, span) -> windows.put(item, List.of(FINITE.clamp(span.low()), FINITE.clamp(span.high()))));
        return new Permit(windows, ticket, heartbeat);
    }
}
