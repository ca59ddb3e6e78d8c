package kakt.engine.cea;

/**
 * An item's dynamic coherency requirement: the change expected in the next second, from drift and diffusion
 * (equations 9 to 11). It is a size, so both parts count without their sign.
 */
final class Forecast {
    /** The paper's L, which it keeps between a half and one. */
    private static final double SMOOTHING = 0.8;

    private final long firstMillis;
    private double firstValue;
    private double value;
    private long heardAtMillis;
    private double lastChange;
    private double changeBefore;
    private double squaredChanges;
    private long samples;
    private double meanRate;
    private double squaredDeviations;
    private double externalFactor = 1;
    private double expected;

    Forecast(double value, long timeMillis) {
        firstValue = value;
        firstMillis = timeMillis;
        this.value = value;
        heardAtMillis = timeMillis;
    }

    /** A value of the very first moment only corrects the one that was cached. */
    void observe(double latest, long timeMillis) {
        if (timeMillis == firstMillis) {
            firstValue = latest;
            value = latest;
            return;
        }
        changeBefore = lastChange;
        lastChange = latest - value;
        squaredChanges += lastChange * lastChange;
        double rate = lastChange / intervals(timeMillis - heardAtMillis);
        value = latest;
        heardAtMillis = timeMillis;

        double deviation = rate - meanRate;
        meanRate += deviation / (double) ++samples;
        squaredDeviations += deviation * (rate - meanRate);
        double surprise = Math.abs(rate) / expected;
        if (Double.isFinite(surprise)) {
            externalFactor += SMOOTHING * (surprise - externalFactor);
        }
        double drift = (value - firstValue) / intervals(timeMillis - firstMillis);
        expected = Math.abs(drift) + Math.sqrt(squaredDeviations / (double) samples) * externalFactor;
    }

    /** The paper's d; zero until the item has been seen to move. */
    double expectedChange() {
        return Double.isFinite(expected) ? expected : 0;
    }

    /** Whether each of its last two values lay above the one before, or each below. */
    boolean movedTwice(boolean up) {
        return up ? Math.min(lastChange, changeBefore) > 0 : Math.max(lastChange, changeBefore) < 0;
    }

    /** In a second, as a root mean square, which does not depend on how often a random walk is heard. */
    double averageChange() {
        return Math.sqrt(squaredChanges / intervals(heardAtMillis - firstMillis));
    }

    double firstValue() {
        return firstValue;
    }

    long heardAtMillis() {
        return heardAtMillis;
    }

    private static double intervals(long millis) {
        return Math.max(1, millis / 1000.0);
    }
}
