package kakt.engine.feed;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import kakt.engine.Decimal;
import kakt.engine.Event.Published;

/**
 * The last values that the broker kept across a restart. Each is let out only when the queue has passed its message,
 * so that it is never mixed with values from before it existed.
 */
final class Backlog {
    private final ArrayDeque<Published> oldestFirst = new ArrayDeque<>();

    /** Keeps each item's newest value alone: what came between it and an older one is not known. */
    void keep(List<Published> messages) {
        Set<List<String>> seen = new HashSet<>();
        for (Published message : messages.stream()
                .sorted(Comparator.comparingLong(Published::id).reversed())
                .toList()) {
            Map<String, Decimal> newest = new LinkedHashMap<>(message.values());
            newest.keySet().removeIf(item -> !seen.add(List.of(message.source(), item)));
            oldestFirst.addFirst(new Published(
                    message.source(), message.id(), message.timeMillis(), message.arrivedAtMillis(), newest));
        }
    }

    void releaseBefore(long id, Consumer<Published> taker) {
        while (!oldestFirst.isEmpty() && oldestFirst.getFirst().id() < id) {
            taker.accept(oldestFirst.removeFirst());
        }
    }
}
