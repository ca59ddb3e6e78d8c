package kakt.client;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Which of a link's outboxes need the sender, so that it looks at no others. Any thread may call {@link #add}; the
 * {@link Link}'s lock guards the rest.
 */
final class Agenda {
    private record Beat(long dueNanos, Outbox outbox) implements Comparable<Beat> {
        @Override
        public int compareTo(Beat other) {
            return dueNanos == other.dueNanos
                    ? outbox.source().compareTo(other.outbox.source())
                    : Long.signum(dueNanos - other.dueNanos);
        }
    }

    private final Queue<Outbox> stirred = new ConcurrentLinkedQueue<>();
    private final NavigableSet<Beat> beats = new TreeSet<>();
    private final Map<Outbox, Beat> beatOf = new HashMap<>();

    void add(Outbox outbox) {
        stirred.add(outbox);
    }

    /** Removes and returns those that were added, and those whose beat is due. */
    Collection<Outbox> takeDue(long nowNanos) {
        Set<Outbox> due = new LinkedHashSet<>();
        for (Outbox outbox; (outbox = stirred.poll()) != null; ) {
            due.add(outbox);
        }
        while (nanosUntilBeat(nowNanos) <= 0) {
            Outbox outbox = beats.first().outbox();
            cancelBeat(outbox);
            due.add(outbox);
        }
        return due;
    }

    /** Call it after each {@link Outbox#take}. */
    void planBeat(Outbox outbox, long nowNanos) {
        cancelBeat(outbox);
        long nanos = outbox.nanosUntilBeat(nowNanos);
        if (nanos != Long.MAX_VALUE) {
            Beat beat = new Beat(nowNanos + nanos, outbox);
            beats.add(beat);
            beatOf.put(outbox, beat);
        }
    }

    void cancelBeat(Outbox outbox) {
        Beat beat = beatOf.remove(outbox);
        if (beat != null) {
            beats.remove(beat);
        }
    }

    long nanosUntilBeat(long nowNanos) {
        return beats.isEmpty() ? Long.MAX_VALUE : beats.first().dueNanos() - nowNanos;
    }
}
