package kakt.engine.watch;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.query.SourceSpec;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/** Works out what a query lacks: sources that are silent, and items that have gone too long without a value. */
final class Staleness {
    record Lack(List<String> sources, List<String> items) {
        static final Lack NONE = new Lack(List.of(), List.of());

        boolean isEmpty() {
            return sources.isEmpty() && items.isEmpty();
        }

        boolean isWithin(Lack other) {
            return Set.copyOf(other.sources).containsAll(sources)
                    && Set.copyOf(other.items).containsAll(items);
        }
    }

    private final Turn turn;
    private final Alarm deadline;
    private long waitingSinceMillis = Turn.NEVER;
    private long nextDueMillis;

    /** @param review asks for another {@link #review} */
    Staleness(Turn turn, Runnable review) {
        this.turn = turn;
        deadline = turn.alarm(review);
    }

    /** Items named before stay named until they have a value. A stale source's stored values come after the backlog. */
    Lack review(Collection<Signal> signals, Lack before) {
        Set<String> named = Set.copyOf(before.items());
        Set<String> sources = new LinkedHashSet<>();
        Set<String> items = new LinkedHashSet<>();
        nextDueMillis = Turn.NEVER;
        for (Signal signal : signals) {
            Origin origin = signal.origin();
            boolean sourceIsStale = origin != null && origin.isStale();
            if (origin != null && sourceIsStale) {
                sources.add(origin.name());
            }
            boolean lacking = signal.hasValue()
                    ? signal.isStale() && !sourceIsStale
                    : (sourceIsStale && !turn.catchingUp()) || named.contains(signal.name()) || isOverdue(signal);
            if (lacking) {
                items.add(signal.name());
            }
        }
        deadline.set(nextDueMillis);
        if (!deadline.isSet()) {
            restart();
        }
        return new Lack(List.copyOf(sources), List.copyOf(items));
    }

    /** Gives items without a value their full time again. */
    void restart() {
        waitingSinceMillis = Turn.NEVER;
        deadline.cancel();
    }

    private boolean isOverdue(Signal signal) {
        if (turn.catchingUp() || !turn.settings().watchesSilence()) {
            return false;
        }
        waitingSinceMillis = Math.min(waitingSinceMillis, turn.nowMillis());
        Origin origin = signal.origin();
        long dueMillis = origin == null
                ? waitingSinceMillis + SourceSpec.DEFAULT_STALE_AFTER_MILLIS
                : origin.deadlineMillis(waitingSinceMillis);
        if (dueMillis > turn.nowMillis()) {
            nextDueMillis = Math.min(nextDueMillis, dueMillis);
        }
        return dueMillis <= turn.nowMillis();
    }
}
