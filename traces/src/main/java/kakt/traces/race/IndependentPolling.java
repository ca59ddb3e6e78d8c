package kakt.traces.race;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/**
 * Polls each item on a schedule of its own, and believes the values last read. The first pause ends at a random point,
 * or polls would fall exactly on the updates of a trace that was sampled at round times.
 */
abstract class IndependentPolling extends Rival {
    private record Due(long atMs, int item) {}

    private final Queue<Due> agenda =
            new PriorityQueue<>(Comparator.comparingLong(Due::atMs).thenComparingInt(Due::item));
    private final double[] served = new double[size];
    private final double[] cached = new double[size];

    IndependentPolling(Case raced) {
        super(raced);
    }

    /** The time to the item's next poll, after one that found its term changed by so much. */
    abstract long pauseMs(int item, double change);

    @Override
    void start(long timeMs, double[] terms) {
        System.arraycopy(terms, 0, served, 0, size);
        System.arraycopy(terms, 0, cached, 0, size);
        polls += size;
        believe(timeMs, sum(cached));
        Random phase = new Random(size);
        for (int item = 0; item < size; item++) {
            agenda.add(new Due(timeMs + 1 + (long) (phase.nextDouble() * (double) pauseMs(item, 0)), item));
        }
    }

    @Override
    final void step(long timeMs, double[] terms) {
        pollUntil(timeMs - 1);
        System.arraycopy(terms, 0, served, 0, size);
        pollUntil(timeMs);
    }

    private void pollUntil(long timeMs) {
        while (agenda.element().atMs() <= timeMs) {
            Due due = agenda.remove();
            double change = served[due.item()] - cached[due.item()];
            cached[due.item()] = served[due.item()];
            polls++;
            if (change != 0) {
                believe(due.atMs(), sum(cached));
            }
            agenda.add(new Due(due.atMs() + pauseMs(due.item(), change), due.item()));
        }
    }
}
