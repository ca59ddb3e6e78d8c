package kakt.engine.feed;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import kakt.engine.bounds.Signal;
import kakt.engine.wire.Partial;
import kakt.engine.wire.Report;
import org.jspecify.annotations.Nullable;

/** The partial sums that one session of a source keeps. Queries that weigh the same items alike share one. */
public final class PartialSums {
    private record Sum(Map<Signal, BigDecimal> weights, Band band) {}

    private final ClientLink link;
    private final Map<Map<Signal, BigDecimal>, Sum> byWeights = new HashMap<>();
    private final Map<String, Sum> byName = new HashMap<>();
    private long defined;

    PartialSums(ClientLink link) {
        this.link = link;
    }

    /** The sum's signal, or null until the source has reported it; then the items' queries are recast. */
    public @Nullable Signal of(Map<Signal, BigDecimal> weights) {
        Signal signal = byWeights.computeIfAbsent(weights, this::define).band().signal();
        return signal.hasValue() ? signal : null;
    }

    void take(Report report) {
        Sum sum = byName.get(report.item());
        if (sum == null) {
            return;
        }
        Signal signal = sum.band().signal();
        boolean first = !signal.hasValue();
        if (!first && !signal.isUsed()) {
            retire(sum);
            return;
        }
        sum.band().reported(report);
        signal.moves(report.step(), report.variance());
        link.feed().hear(signal, report.value(), report.timeMillis(), sum.band(), Signal.Timing.PRESENT);
        if (first) {
            sum.weights().keySet().forEach(this::replaced);
        }
    }

    private void replaced(Signal item) {
        if (link.feed().isRelay() && item.tap() instanceof Band band) {
            band.muted();
        }
        item.recast();
    }

    /** Their source has turned stale, or is back. */
    void refresh() {
        byName.values().forEach(sum -> sum.band().signal().refresh());
    }

    void forget() {
        for (Sum sum : byName.values()) {
            sum.band().signal().forget();
            sum.weights().keySet().forEach(Signal::recast);
        }
        byName.clear();
        byWeights.clear();
    }

    private Sum define(Map<Signal, BigDecimal> weights) {
        Signal signal = new Signal(Partial.name(++defined));
        signal.belongTo(link.feed(), null);
        Sum sum = new Sum(weights, link.newBand(signal));
        byName.put(signal.name(), sum);
        Map<String, BigDecimal> named = new LinkedHashMap<>();
        weights.forEach((item, weight) -> named.put(item.name(), weight));
        link.send(new Partial(signal.name(), named));
        return sum;
    }

    private void retire(Sum sum) {
        byName.remove(sum.band().signal().name());
        byWeights.remove(sum.weights());
        link.send(new Partial(sum.band().signal().name(), Map.of()));
    }
}
