package kakt.traces.race;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.traces.file.Trace;
import kakt.traces.replay.Pace;
import kakt.traces.replay.Player;
import kakt.traces.replay.StampSink;

/** Some items of a trace, held in memory because a race plays them many times. */
public final class Tape {
    private record Stamp(long timeMs, Map<String, Decimal> values) {}

    private final List<Stamp> stamps = new ArrayList<>();

    private Tape() {}

    /** Throws IllegalArgumentException if the trace lacks an item. */
    public static Tape of(Trace trace, Collection<String> items) {
        trace.require(items);
        Tape tape = new Tape();
        Player.play(trace, Pace.NONE, tape.recorder(items));
        return tape;
    }

    /** The same history, of fewer items. */
    public Tape only(Collection<String> items) {
        Tape tape = new Tape();
        play(tape.recorder(items));
        return tape;
    }

    void play(StampSink sink) {
        stamps.forEach(stamp -> sink.stamp(stamp.timeMs(), stamp.values()));
    }

    long changes() {
        return stamps.stream().mapToLong(stamp -> stamp.values().size()).sum();
    }

    private StampSink recorder(Collection<String> items) {
        Set<String> wanted = Set.copyOf(items);
        return (timeMs, values) -> {
            Map<String, Decimal> kept = new LinkedHashMap<>(values);
            kept.keySet().retainAll(wanted);
            if (!kept.isEmpty()) {
                stamps.add(new Stamp(timeMs, kept.size() == 1 ? Map.copyOf(kept) : kept));
            }
        };
    }
}
