package kakt.traces.replay;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kakt.engine.Decimal;
import kakt.traces.file.Trace;

/** Groups a trace's rows by time stamp and hands each group over when it is due. */
public final class Player {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Pace pace;
    private final StampSink sink;
    private final Map<String, Decimal> values = new LinkedHashMap<>();
    private long stampMs;
    private long rows;
    private long playedMs = Long.MIN_VALUE;
    private long tickNanos = System.nanoTime();

    private Player(Pace pace, StampSink sink) {
        this.pace = pace;
        this.sink = sink;
    }

    /** Plays the whole trace on the caller's thread and returns the number of rows. */
    public static long play(Trace trace, Pace pace, StampSink sink) {
        Player player = new Player(pace, sink);
        trace.read(player::row);
        player.endStamp();
        return player.rows;
    }

    private void row(long timeMs, String item, Decimal value) {
        if (timeMs != stampMs) {
            endStamp();
            stampMs = timeMs;
        }
        values.put(item, value);
        rows++;
    }

    private void endStamp() {
        if (!values.isEmpty()) {
            awaitStamp();
            sink.stamp(stampMs, values);
            values.clear();
            playedMs = stampMs;
        }
    }

    private void awaitStamp() {
        tick();
        for (long waitNanos; (waitNanos = pace.nanosUntil(stampMs)) > 0; ) {
            LockSupport.parkNanos(Math.min(waitNanos, TICK_NANOS));
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the replay was interrupted");
            }
            tick();
        }
    }

    private void tick() {
        if (playedMs != Long.MIN_VALUE && System.nanoTime() - tickNanos >= TICK_NANOS) {
            sink.passed(Math.max(playedMs, Math.min(pace.nowMs(), stampMs - 1)));
            tickNanos = System.nanoTime();
        }
    }
}
