package kakt.traces.race;

import java.util.Arrays;

/**
 * The paper's baseline for PullCEA. Each item gets its part of the first gap (equation 8) and keeps it; its time to
 * refresh then adapts so that it changes by about that much between polls.
 *
 * <p>Left open: the rule, which the paper only cites. Here the next pause is an even blend of the last one and the time
 * that the last rate of change would need, within the paper's own bounds and growth limit.
 */
final class AdaptiveTtl extends IndependentPolling {
    private static final double LEAST_MS = 1_000;
    private static final double MOST_MS = 60_000;
    private static final double GROWTH = 2;

    private final double[] weights;
    private final double[] tolerances = new double[size];
    private final double[] pausesMs = new double[size];

    AdaptiveTtl(Case raced) {
        super(raced);
        weights = Arrays.stream(raced.weights()).map(Math::abs).toArray();
        Arrays.fill(pausesMs, LEAST_MS);
    }

    @Override
    void start(long timeMs, double[] terms) {
        double gap = gap(terms);
        double allWeights = sum(weights);
        Arrays.setAll(tolerances, item -> gap * (size == 1 ? 1 : (1 - weights[item] / allWeights) / (size - 1)));
        super.start(timeMs, terms);
    }

    @Override
    long pauseMs(int item, double change) {
        double factor = change == 0 ? GROWTH : Math.min(GROWTH, (1 + tolerances[item] / Math.abs(change)) / 2);
        pausesMs[item] = Math.max(LEAST_MS, Math.min(MOST_MS, factor * pausesMs[item]));
        return Math.round(pausesMs[item]);
    }
}
