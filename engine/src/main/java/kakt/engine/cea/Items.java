package kakt.engine.cea;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.feed.Band;
import kakt.engine.turn.Turn;
import kakt.engine.wire.BandRule;

/** What all queries on an item share: its forecast, and one window, the narrowest that any of them wants. */
final class Items {
    private final Turn turn;
    private final boolean oneSided;
    private final Map<Signal, Forecast> forecasts = new HashMap<>();
    private final Map<Signal, List<Part>> parts = new HashMap<>();
    private final Set<Signal> resized = new LinkedHashSet<>();
    private final Set<Signal> asked = new LinkedHashSet<>();

    Items(Turn turn, boolean oneSided) {
        this.turn = turn;
        this.oneSided = oneSided;
    }

    /** The signal must have a value. */
    Forecast forecast(Signal signal) {
        return forecasts.computeIfAbsent(
                signal, first -> new Forecast(first.value().doubleValue(), clockMillis(first)));
    }

    void add(Part part) {
        parts.computeIfAbsent(part.signal(), signal -> new ArrayList<>(1)).add(part);
    }

    /** An item's history ends with its last query. */
    void remove(Part part) {
        List<Part> left = Objects.requireNonNull(parts.get(part.signal()));
        left.remove(part);
        if (left.isEmpty()) {
            parts.remove(part.signal());
            forecasts.remove(part.signal());
        }
    }

    List<Part> partsOf(Signal signal) {
        return parts.getOrDefault(signal, List.of());
    }

    void heard(Signal signal) {
        Forecast forecast = forecasts.get(signal);
        if (forecast != null) {
            forecast.observe(signal.value().doubleValue(), clockMillis(signal));
            partsOf(signal).forEach(part -> part.portfolio.heard(part));
        }
    }

    void resized(Part part) {
        if (part.isWindowedAtSource()) {
            resized.add(part.signal());
        }
    }

    /** Its next window asks for its value. */
    void ask(Signal signal) {
        asked.add(signal);
    }

    boolean isAsked(Signal signal) {
        return asked.contains(signal) || (signal.tap() instanceof Band band && band.isAnswerDue());
    }

    void sendWindows() {
        for (Signal signal : resized) {
            if (signal.tap() instanceof Band band) {
                BandRule rule = BandRule.fixed(signal.value().doubleValue(), reach(signal, false), reach(signal, true));
                if (asked.contains(signal) || !rule.equals(band.rule())) {
                    band.grant(rule, asked.contains(signal));
                }
            }
        }
        resized.clear();
        asked.clear();
    }

    /** When its last value was heard; in a replay, by the trace's clock. */
    private long clockMillis(Signal signal) {
        boolean live = signal.origin() == null || signal.origin().pace() == Origin.Pace.LIVE;
        return live ? turn.nowMillis() : Math.max(turn.traceMillis(), signal.timeMillis());
    }

    private double reach(Signal signal, boolean up) {
        return partsOf(signal).stream()
                .mapToDouble(part -> part.reach(up, oneSided))
                .min()
                .orElse(0);
    }
}
