package kakt.server.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import kakt.engine.Decimal;
import kakt.engine.Event.Published;
import kakt.engine.feed.Feeds;

/**
 * The items that have a last value in the broker. The aggregator refuses a source's items past its limit, and those
 * must not fill the broker's memory either. One thread at a time uses it.
 */
final class KeptItems {
    private final Map<String, Set<String>> bySource = new HashMap<>();
    private final Function<String, List<Published>> lastValues;

    KeptItems(Function<String, List<Published>> lastValues) {
        this.lastValues = lastValues;
    }

    /** The message without the values of new items for which its source has no room. */
    Published admit(Published message) {
        Set<String> kept = bySource.computeIfAbsent(message.source(), this::stored);
        Map<String, Decimal> values = new LinkedHashMap<>(message.values());
        values.keySet()
                .removeIf(item ->
                        !kept.contains(item) && !(kept.size() < Feeds.MOST_ITEMS_OF_A_SOURCE && kept.add(item)));
        return new Published(message.source(), message.id(), message.timeMillis(), message.arrivedAtMillis(), values);
    }

    /** The source's last values have gone with it. */
    void forget(String source) {
        bySource.remove(source);
    }

    private Set<String> stored(String source) {
        Set<String> items = new HashSet<>();
        lastValues
                .apply(source)
                .forEach(message -> items.addAll(message.values().keySet()));
        return items;
    }
}
