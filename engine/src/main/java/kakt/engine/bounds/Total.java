package kakt.engine.bounds;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One bound of a weighted sum, for users to read. Values are added exactly. The edges of bands, which have no short
 * decimal, are added in doubles and rounded outward.
 */
final class Total {
    private static final int DIGITS = 15;
    private static final int MOST_EXACT_POWER = 22;

    private final Edge edge;
    private final RunningSum edges = new RunningSum();
    private BigDecimal values = BigDecimal.ZERO;
    private boolean hasEdges;

    Total(Edge edge) {
        this.edge = edge;
    }

    void add(BigDecimal weight, Signal signal) {
        Edge side = weight.signum() > 0 ? edge : edge.opposite();
        BigDecimal given = signal.givenAt(side);
        if (given != null) {
            values = values.add(weight.multiply(given));
        } else if (weight.signum() != 0) {
            edges.add(weight.doubleValue() * signal.at(side));
            hasEdges = true;
        }
    }

    /** Null if there is no bound. */
    @Nullable
    BigDecimal plus(BigDecimal fixed) {
        BigDecimal exact = fixed.add(values);
        if (!hasEdges) {
            return exact;
        }
        if (Double.isInfinite(edges.value())) {
            return null;
        }
        return edge == Edge.HIGH
                ? exact.add(atLeast(edges.value() + edges.error()))
                : exact.subtract(atLeast(edges.error() - edges.value()));
    }

    /** A decimal just above, which mostly fits a long. */
    private static BigDecimal atLeast(double value) {
        double scale = DIGITS - 1 - Math.floor(Math.log10(Math.abs(value)));
        return scale >= 0 && scale <= MOST_EXACT_POWER
                ? BigDecimal.valueOf((long) Math.ceil(Math.nextUp(value * Math.pow(10, scale))), (int) scale)
                : new BigDecimal(value);
    }
}
