package kakt.engine.source;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.bounds.RunningSum;

/** A partial sum at its source: kept in doubles, and worked out in decimals only near an edge or for a report. */
final class SumGauge extends Gauge {
    private static final int CHANGES_BETWEEN_ADDING_UP = 1000;

    private final Map<ItemGauge, BigDecimal> weights;
    private final ItemGauge[] items;
    private final double[] approximateWeights;
    private final RunningSum sum = new RunningSum();
    private int changesSinceAddedUp;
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

    void replace(double term, double by, long timeMillis) {
        sum.replace(term, by);
        latestMillis = timeMillis;
        changesSinceAddedUp++;
    }

    /** The changes since the last call count as one. */
    void land() {
        if (changesSinceAddedUp > CHANGES_BETWEEN_ADDING_UP) {
            addUp();
        }
        changed(sum.value(), latestMillis);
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
