package kakt.traces.faults;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.traces.faults.Tally.Sight;

/** A server's broker: the updates queue, each plain item's last value, and the selectors between the two. */
final class Broker {
    /** Acknowledgements reach the disk lazily, so a crash may undo this many. */
    private static final int MOST_UNSYNCED = 6;

    final Deque<Message> queue = new ArrayDeque<>();
    boolean up = true;

    private final Stage stage;
    private final Clock clock;
    private final Runnable consumer;
    private final Deque<Message> unsynced = new ArrayDeque<>();
    private final Map<String, Map<String, Outcome.Window>> selectors = new HashMap<>();
    private final Map<String, Event.Published> lastValues = new LinkedHashMap<>();
    private final Map<String, Long> newestTimes = new HashMap<>();
    private final Map<Long, Integer> versions = new HashMap<>();
    private long messages;

    Broker(Stage stage, Clock clock, Runnable consumer) {
        this.stage = stage;
        this.clock = clock;
        this.consumer = consumer;
    }

    void enqueue(Event event, int version) {
        if (up) {
            queue.add(new Message(++messages, clock.millis(), version, event));
            consumer.run();
        }
    }

    void publish(String source, Long timeMillis, Map<String, Decimal> values, int version) {
        if (!up) {
            return;
        }
        Event.Published message = new Event.Published(source, ++messages, timeMillis, clock.millis(), values);
        boolean late = timeMillis != null && newestTimes.merge(source, timeMillis, Math::max) > timeMillis;
        versions.put(message.id(), late ? 0 : version);
        values.keySet().forEach(item -> lastValues.put(item, message));
        if (hides(source, values)) {
            stage.tally.saw(Sight.HIDDEN_UPDATE);
            stage.note("selector", message);
        } else {
            enqueue(message, version);
        }
    }

    /** The version that a plain message tells of; the first if it is late, as an earlier one may count instead. */
    int version(Event.Published message) {
        return versions.get(message.id());
    }

    void acknowledge(Message message) {
        if (message.isDurable()) {
            unsynced.addLast(message);
        }
        if (unsynced.size() > MOST_UNSYNCED) {
            unsynced.removeFirst();
        }
    }

    /** The consumer's process has died. */
    void redeliver() {
        queue.removeIf(message -> !message.isDurable());
        for (long undone = stage.upTo(unsynced.size()); undone > 0; undone--) {
            queue.addFirst(unsynced.removeLast());
        }
        unsynced.clear();
    }

    void select(String source, Map<String, Outcome.Window> windows) {
        selectors.put(source, windows);
    }

    void openSelectors() {
        selectors.clear();
    }

    Event.Published lastValue(String item) {
        return lastValues.get(item);
    }

    /** The messages that hold the items' last values, each cut down to those. */
    List<Event.Published> lastValues(Predicate<String> source) {
        return lastValues.values().stream()
                .filter(message -> source.test(message.source()))
                .distinct()
                .sorted(Comparator.comparingLong(Event.Published::id))
                .map(this::stillLast)
                .toList();
    }

    private Event.Published stillLast(Event.Published message) {
        Map<String, Decimal> values = new LinkedHashMap<>(message.values());
        values.keySet().removeIf(item -> lastValues.get(item).id() != message.id());
        return new Event.Published(
                message.source(), message.id(), message.timeMillis(), message.arrivedAtMillis(), values);
    }

    private boolean hides(String source, Map<String, Decimal> values) {
        Map.Entry<String, Decimal> first = values.entrySet().iterator().next();
        Outcome.Window window = selectors.getOrDefault(source, Map.of()).get(first.getKey());
        double value = first.getValue().doubleValue();
        return values.size() == 1 && window != null && window.low() < value && value < window.high();
    }
}
