package kakt.engine.feed;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signal.Timing;
import kakt.engine.memory.SourceState;
import kakt.engine.status.SourceStatus.Mode;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** The aggregator's end of a plain publisher. Of an item's values the newest wins, however it came. */
public final class PlainLink {
    /** A later time would shut out every update until then. */
    private static final long FURTHEST_AHEAD_MILLIS = 24 * 3_600_000L;

    private static final long STORE_WITHIN_MILLIS = 1_000;

    private final Turn turn;
    private final Feed feed;
    private final Selector selector;
    private final Map<Signal, Window> windows = new HashMap<>();
    private final Alarm store;
    private boolean storedAsFiltered;
    private boolean orderly = true;

    PlainLink(Turn turn, Feed feed, boolean filtered) {
        this.turn = turn;
        this.feed = feed;
        storedAsFiltered = filtered;
        selector = new Selector(turn, feed, filtered);
        store = turn.alarm(feed::store);
    }

    public void receive(Event.Published message) {
        feed.traffic().messages++;
        feed.spoke(Mode.PLAIN, message.arrivedAtMillis());
        message.values().forEach((item, value) -> {
            Signal signal = feed.feeds().admit(feed, item);
            if (signal != null) {
                receive(window(signal), value, message);
            }
        });
    }

    public void receive(Event.LastValues answer) {
        if (selector.isOurs(answer.version())) {
            answer.messages().forEach(this::recover);
            selector.answered(answer.version());
        }
    }

    /** Takes what is new in a message that the broker kept. Whatever is wrong with it is reported from the queue. */
    void recover(Event.Published message) {
        message.values().forEach((item, value) -> {
            Signal signal = feed.item(item);
            if (signal != null && isPlain(signal)) {
                recover(window(signal), value, message);
            }
        });
    }

    boolean mayHide() {
        return selector.mayHide();
    }

    /** For the record that is about to be stored. */
    boolean mayHaveHidden() {
        storedAsFiltered = selector.mayHaveHidden();
        return storedAsFiltered;
    }

    boolean isStoredAsFiltered() {
        return storedAsFiltered;
    }

    /** The broker keeps the last message to arrive, so a source whose messages overtake each other is never filtered. */
    boolean isOrderly() {
        return orderly;
    }

    void open() {
        selector.open();
    }

    /** The source may have published an item before it was given it. */
    void reread() {
        if (feed.traffic().mode == Mode.PLAIN) {
            selector.read();
        }
    }

    void disowned(Signal signal) {
        Window window = windows.remove(signal);
        if (window != null) {
            selector.drop(window);
        }
    }

    void forget(List<Signal> items) {
        orderly = true;
        for (Signal item : items) {
            Window window = window(item);
            window.statedTimeMillis = Long.MIN_VALUE;
            window.forgottenUntilMillis = turn.nowMillis();
        }
        selector.open();
    }

    void stop() {
        selector.stop();
        store.cancel();
    }

    private boolean isPlain(Signal signal) {
        return !feed.usesClient() || signal.tap() instanceof Window;
    }

    private Window window(Signal signal) {
        Window window = windows.get(signal);
        if (window == null) {
            window = new Window(this, signal);
            windows.put(signal, window);
            selector.created(window);
        }
        return window;
    }

    private void receive(Window window, Decimal value, Event.Published message) {
        if (message.id() <= window.messageId) {
            return;
        }
        String fault = fault(window, message);
        if (fault != null) {
            feed.refuse(fault);
            orderly = false;
            selector.open();
            store.setNoLaterThan(turn.nowMillis() + STORE_WITHIN_MILLIS);
            window.messageId = message.id();
            return;
        }
        if (window.hides() && !window.hides(value.doubleValue())) {
            selector.open();
            window.signal.wakeSleepers();
            window.signal.terms().forEach(term -> Window.openAll(term.limit().formula()));
        }
        take(window, value, message, Timing.PRESENT);
        if (message.values().size() == 1) {
            selector.passed(window);
        }
    }

    private void recover(Window window, Decimal value, Event.Published message) {
        if (message.id() <= window.messageId || message.arrivedAtMillis() <= window.forgottenUntilMillis) {
            return;
        }
        SourceState.Item stored = feed.checkpoint().of(window.signal);
        if (!window.signal.hasValue() && stored != null && isSuperseded(message, stored)) {
            window.statedTimeMillis = stored.timeMillis();
            feed.hearPush(window.signal, stored.value(), stored.timeMillis(), window, Timing.PAST);
        }
        if (fault(window, message) == null) {
            feed.spoke(Mode.PLAIN, message.arrivedAtMillis());
            take(window, value, message, Timing.PAST);
        } else {
            orderly = false;
            selector.open();
        }
    }

    private static boolean isSuperseded(Event.Published message, SourceState.Item stored) {
        Long stated = message.timeMillis();
        return stated != null && (stated < stored.timeMillis() || isFarAhead(stated, message));
    }

    private static boolean isFarAhead(long statedMillis, Event.Published message) {
        return statedMillis > message.arrivedAtMillis() + FURTHEST_AHEAD_MILLIS;
    }

    private static @Nullable String fault(Window window, Event.Published message) {
        Long stated = message.timeMillis();
        if (stated != null && isFarAhead(stated, message)) {
            return "time " + stated + " is more than a day ahead; it must be in milliseconds since 1970";
        }
        return stated != null && stated < window.statedTimeMillis
                ? window.signal.name() + " has a newer value: this one is of " + Instant.ofEpochMilli(stated)
                        + ", and that one of " + Instant.ofEpochMilli(window.statedTimeMillis)
                : null;
    }

    private void take(Window window, Decimal value, Event.Published message, Timing timing) {
        Long stated = message.timeMillis();
        long timeMillis = stated != null ? stated : message.arrivedAtMillis();
        window.messageId = message.id();
        window.statedTimeMillis = stated != null ? stated : window.statedTimeMillis;
        if (timing == Timing.PRESENT) {
            window.observe(value.doubleValue(), timeMillis);
            window.signal.moves(window.motion.step(), window.motion.variance());
        }
        feed.traffic().changes++;
        feed.hearPush(window.signal, value, timeMillis, window, timing);
    }
}
