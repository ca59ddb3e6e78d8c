package kakt.traces.backtest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import kakt.engine.Decimal;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signals;
import kakt.engine.bounds.Tap;
import kakt.engine.query.Query;
import kakt.traces.replay.StampSink;

/**
 * Scores any protocol against the truth. Give it time stamps and announcements in the order of their times, and each
 * time stamp before the announcements of its own millisecond.
 */
public final class Referee implements StampSink {
    private static final int LATENCIES_OF_GRACE = 10;

    private final Signals signals = new Signals();
    private final Map<String, Truth> truths = new LinkedHashMap<>();
    private final List<Truth> touched = new ArrayList<>();
    private final BiConsumer<String, Decimal> hearer = this::hear;
    private long nowMs;

    public Referee(List<Query> queries, long latencyMs) {
        for (Query query : queries) {
            Marking marking = new Marking(LATENCIES_OF_GRACE * latencyMs);
            truths.put(query.name(), new Truth(query, signals, marking, touched::add));
        }
        touched.addAll(truths.values());
    }

    @Override
    public void stamp(long timeMs, Map<String, Decimal> values) {
        nowMs = timeMs;
        values.forEach(hearer);
        for (int i = 0; i < touched.size(); i++) {
            touched.get(i).judge(timeMs);
        }
        touched.clear();
    }

    /** The protocol says that the query now fires, or no longer does. */
    public void announce(long atMs, String query, boolean firing) {
        Objects.requireNonNull(truths.get(query)).markingAt(atMs).announced(atMs, firing);
    }

    /** The last time stamp has been given. Needed only if announcements follow it. */
    public void endTrace() {
        truths.values().forEach(truth -> truth.markingAt(nowMs).endAt(nowMs));
    }

    /** Ends the run, and gives each query's score, in the order of the queries. */
    public Map<String, Score> scores() {
        endTrace();
        Map<String, Score> scores = new LinkedHashMap<>();
        truths.forEach(
                (query, truth) -> scores.put(query, truth.markingAt(nowMs).score()));
        return scores;
    }

    private void hear(String item, Decimal value) {
        Signal signal = signals.find(item);
        if (signal != null) {
            signal.hear(value, nowMs, Tap.EXACT, Signal.Timing.PAST);
        }
    }
}
