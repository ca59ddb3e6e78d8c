package kakt.traces.replay;

import java.util.LinkedHashMap;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.traces.file.Trace;

/** Groups a trace's rows by time stamp and hands each group over when it is due. */
public final class Player {
    private final Pace pace;
    private final StampSink sink;
    private final Map<String, Decimal> values = new LinkedHashMap<>();
    private long stampMs;
    private long rows;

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
            pace.await(stampMs);
            sink.stamp(stampMs, values);
            values.clear();
        }
    }
}
