package kakt.engine.source;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.bounds.RunningSum;
import kakt.engine.wire.Span;

/** A partial sum at its source: kept in doubles, and worked out in decimals only near an edge or for a report. */
final class SumGauge extends Gauge {
    private static final int CHANGES_BETWEEN_ADDING_UP = 1000;

    /** The rest of the band is left for the rounding of the shares. */
    private static final double SHARED_ROOM = 0.99;

    private final Map<ItemGauge, BigDecimal> weights;
    private final ItemGauge[] items;
    private final double[] approximateWeights;
    private final RunningSum sum = new RunningSum();
    private int changesSinceAddedUp;
    private int changesLanding = 1;
    private long latestMillis = Long.MIN_VALUE;

    SumGauge(String name, Map<ItemGauge, BigDecimal> weights) {
        super(name);
        this.weights = weights;
        items = weights.keySet().toArray(ItemGauge[]::new);
        approximateWeights =
                weights.values().stream().mapToDouble(BigDecimal::doubleValue).toArray();
        for (int i = 0; i < items.length; i++) {
            items[i].parts.add(new ItemGauge.Part(this, approximateWeights[i]));
            latestMillis = Math.max(latestMillis, items[i].timeMillis());
        }
        addUp();
        land();
    }

    Set<ItemGauge> items() {
        return weights.keySet();
    }

    void replace(double term, double by, long timeMillis, int changes) {
        changesLanding = Math.max(changesLanding, changes);
        sum.replace(term, by);
        latestMillis = timeMillis;
        changesSinceAddedUp++;
    }

    /** The changes since the last call count as one. */
    void land() {
        if (changesSinceAddedUp > CHANGES_BETWEEN_ADDING_UP) {
            addUp();
        }
        changed(sum.value(), latestMillis, changesLanding);
        changesLanding = 1;
    }

    /** Where an item may move from its value, if each of them takes an equal part of the room in the band. */
    Span share(double weight, double value) {
        if (weight == 0) {
            return Span.ALL;
        }
        double scale = SHARED_ROOM / (items.length * Math.abs(weight));
        double rise = band().room(weight > 0, sum.value()) - sum.error();
        double fall = band().room(weight < 0, sum.value()) - sum.error();
        return rise > 0 && fall > 0
                ? new Span(Math.nextUp(value - scale * fall), Math.nextDown(value + scale * rise))
                : new Span(value, value);
    }

    void detach() {
        items().forEach(item -> item.parts.removeIf(part -> part.sum().equals(this)));
    }

    @Override
    Decimal value() {
        addUp();
        BigDecimal exact = BigDecimal.ZERO;
        for (Map.Entry<ItemGauge, BigDecimal> item : weights.entrySet()) {
            exact = exact.add(item.getValue().multiply(item.getKey().value().exact()));
        }
        return Decimal.unbounded(exact);
    }

    @Override
    boolean isQuiet() {
        if (isInside(sum.value() - sum.error(), sum.value() + sum.error())) {
            return true;
        }
        Decimal value = value();
        return isInside(value.doubleValue(), value.doubleValue()) || isExpected(value);
    }

    private void addUp() {
        changesSinceAddedUp = 0;
        sum.clear();
        for (int i = 0; i < items.length; i++) {
            sum.add(approximateWeights[i] * items[i].approximation());
        }
    }
}
