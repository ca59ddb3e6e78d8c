package kakt.engine.bounds;

/** Divides a whole among a limit's terms by their volatility. One that has not been seen to move gets an even part. */
final class Shares {
    private final int terms;
    private double sum;
    private int known;

    Shares(int terms) {
        this.terms = terms;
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
