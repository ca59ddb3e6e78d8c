package kakt.engine.bounds;

/** Divides a whole among a limit's terms by their volatility. One that has not been seen to move gets an even part. */
final class Shares {
    /** Two thirds of the bits of 1.0, less a little that evens out the error. */
    private static final long CUBE_ROOT_BIAS = 0x2A9F_7893_0000_0000L;

    private final int terms;
    private double sum;
    private int known;

    Shares(int terms) {
        this.terms = terms;
    }

    /** Within 0.2%, which a share does not notice; {@link Math#cbrt} is too slow for every report. */
    static double cubeRoot(double size) {
        if (size < Double.MIN_NORMAL) {
            return 0;
        }
        double guess = Double.longBitsToDouble(Double.doubleToRawLongBits(size) / 3 + CUBE_ROOT_BIAS);
        return (2 * guess + size / (guess * guess)) * (1.0 / 3);
    }

    void clear() {
        sum = 0;
        known = 0;
    }

    /** @param volatility zero stands for unknown, here and in {@code by} */
    void replace(double volatility, double by) {
        sum += by - volatility;
        known += (by > 0 ? 1 : 0) - (volatility > 0 ? 1 : 0);
    }

    double part(double volatility) {
        return volatility > 0 && sum > 0 ? Math.min(1, volatility / sum) * known / terms : 1.0 / terms;
    }
}
