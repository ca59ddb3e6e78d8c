package kakt.traces.sim;

import java.util.Comparator;
import java.util.PriorityQueue;

/** A virtual clock, and what is to happen on it. Things of one moment happen in the order in which they were added. */
public final class Agenda {
    private record Entry(long atMs, long number, Runnable action) {}

    private final PriorityQueue<Entry> entries =
            new PriorityQueue<>(Comparator.comparingLong(Entry::atMs).thenComparingLong(Entry::number));
    private long nowMs;
    private long added;

    public Agenda(long startMs) {
        nowMs = startMs;
    }

    public long nowMs() {
        return nowMs;
    }

    public void at(long atMs, Runnable action) {
        entries.add(new Entry(Math.max(nowMs, atMs), added++, action));
    }

    /** When the next thing happens, or {@link Long#MAX_VALUE} if nothing will. */
    long nextMs() {
        return entries.isEmpty() ? Long.MAX_VALUE : entries.element().atMs();
    }

    /** Moves the clock and runs nothing, so the time must not lie past {@link #nextMs}. */
    void advanceTo(long atMs) {
        nowMs = Math.max(nowMs, atMs);
    }

    public void runNext() {
        Entry entry = entries.remove();
        nowMs = entry.atMs();
        entry.action().run();
    }

    public void runUntil(long atMs) {
        while (!entries.isEmpty() && entries.element().atMs() <= atMs) {
            runNext();
        }
        advanceTo(atMs);
    }
}
