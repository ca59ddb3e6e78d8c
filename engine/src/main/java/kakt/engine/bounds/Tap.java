package kakt.engine.bounds;

/**
 * How a signal is heard, and so what silence proves: that it lies strictly between the two edges, or still has the
 * value last heard if that is not outside them.
 */
public interface Tap {
    /** Every change is heard. */
    Tap EXACT = new Tap() {};

    /** Silence proves nothing. */
    Tap BLIND = new Tap() {
        @Override
        public double low(double value) {
            return Double.NEGATIVE_INFINITY;
        }

        @Override
        public double high(double value) {
            return Double.POSITIVE_INFINITY;
        }
    };

    default double low(double value) {
        return value;
    }

    default double high(double value) {
        return value;
    }

    /** The process that knew the value has gone, and the bounds that it left cannot be narrowed. */
    record Lost(double low, double high) implements Tap {
        public static final Lost WITHOUT_BOUNDS = new Lost(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        @Override
        public double low(double value) {
            return low;
        }

        @Override
        public double high(double value) {
            return high;
        }
    }
}
