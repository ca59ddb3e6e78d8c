package kakt.traces.race;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import kakt.traces.backtest.Referee;

/**
 * A protocol that Kakt does not run, modelled for one sum with a source per item and no delay. It works in doubles,
 * and every message counts once, as there is no broadcast. An instance serves one run.
 */
abstract class Rival {
    private record Belief(long atMs, boolean holds) {}

    final int size;
    final double threshold;
    long messages;
    long polls;
    private final Case raced;
    private final Queue<Belief> beliefs = new ArrayDeque<>();
    private boolean holds;
    private boolean started;

    Rival(Case raced) {
        this.raced = raced;
        size = raced.size();
        threshold = raced.threshold();
    }

    static double sum(double[] terms) {
        double sum = 0;
        for (double term : terms) {
            sum += term;
        }
        return sum;
    }

    /** Every item has its first value. */
    abstract void start(long timeMs, double[] terms);

    /** The terms have changed. */
    abstract void step(long timeMs, double[] terms);

    /** The aggregator takes this for the sum. */
    final void believe(long timeMs, double sum) {
        if (holds != holdsAt(sum)) {
            holds = !holds;
            beliefs.add(new Belief(timeMs, holds));
        }
    }

    final boolean holdsAt(double sum) {
        return raced.holdsAt(sum, threshold);
    }

    /** Just under the distance to the threshold, so that using all of it does not yet cross. */
    final double gap(double[] terms) {
        return Math.abs(threshold - sum(terms)) * (1 - 1e-9);
    }

    /** 1 if a rise leads to the threshold from the side believed, or else -1. */
    final int toward() {
        return holds == raced.query().when().comparison().holdsAbove() ? -1 : 1;
    }

    final Run run() {
        raced.playTerms((timeMs, terms) -> {
            if (started) {
                step(timeMs, terms);
            } else {
                started = true;
                start(timeMs, terms);
            }
        });
        String name = raced.query().name();
        Referee referee = new Referee(List.of(raced.query()), 0);
        raced.tape().play((timeMs, values) -> {
            announce(referee, timeMs - 1);
            referee.stamp(timeMs, values);
            announce(referee, timeMs);
        });
        return Run.of(
                messages + 2 * polls,
                polls,
                Objects.requireNonNull(referee.scores().get(name)));
    }

    private void announce(Referee referee, long untilMs) {
        while (!beliefs.isEmpty() && beliefs.element().atMs() <= untilMs) {
            Belief belief = beliefs.remove();
            referee.announce(belief.atMs(), raced.query().name(), belief.holds());
        }
    }
}
