package kakt.traces.race;

import java.util.Arrays;

/**
 * Functional geometric monitoring (Samoladas and Garofalakis). Each of k sources reports when it has come another
 * quantum, the gap over 2k, toward the threshold. After more than k quanta in all, every source is asked and is given
 * a new quantum.
 *
 * <p>Left open: when a round ends. For a sum the safe function is the sum itself, so rounds and subrounds are one.
 */
final class FunctionalGeometricMonitoring extends Rival {
    private final double[] origins = new double[size];
    private final double[] counters = new double[size];
    private double quantum;

    FunctionalGeometricMonitoring(Case raced) {
        super(raced);
    }

    @Override
    void start(long timeMs, double[] terms) {
        messages += size;
        beginRound(timeMs, terms);
    }

    @Override
    void step(long timeMs, double[] terms) {
        int silent = size;
        for (int source = 0; source < size; source++) {
            double quanta = Math.floor(toward() * (terms[source] - origins[source]) / quantum);
            if (quanta > counters[source]) {
                counters[source] = quanta;
                silent--;
                messages++;
            }
        }
        if (sum(counters) > size) {
            messages += 2L * silent;
            beginRound(timeMs, terms);
        }
    }

    private void beginRound(long timeMs, double[] terms) {
        believe(timeMs, sum(terms));
        quantum = gap(terms) / (2 * size);
        System.arraycopy(terms, 0, origins, 0, size);
        Arrays.fill(counters, 0);
        messages += size;
    }
}
