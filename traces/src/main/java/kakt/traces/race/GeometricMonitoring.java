package kakt.traces.race;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Geometric monitoring (Sharfman, Schuster and Keren), in which a sum's safe zone is one bound for each source. Sources
 * that pass their bounds pool their slack with others; if that fails, all are asked and the gap is shared anew.
 *
 * <p>Left open: whom to pool with, and when to give up. Here it is whoever has been left alone longest, until the pool
 * holds more than half the sources.
 */
final class GeometricMonitoring extends Rival {
    private final double[] bounds = new double[size];
    private final Set<Integer> longestAloneFirst = new LinkedHashSet<>();

    GeometricMonitoring(Case raced) {
        super(raced);
        IntStream.range(0, size).forEach(longestAloneFirst::add);
    }

    @Override
    void start(long timeMs, double[] terms) {
        messages += size;
        synchronise(timeMs, terms);
    }

    @Override
    void step(long timeMs, double[] terms) {
        List<Integer> pool = new ArrayList<>(0);
        double slack = 0;
        for (int source = 0; source < size; source++) {
            if (slack(source, terms) < 0) {
                slack += join(source, pool, terms);
                messages++;
            }
        }
        if (pool.isEmpty()) {
            return;
        }
        while (slack <= 0 && 2 * pool.size() <= size) {
            slack += join(longestAloneFirst.iterator().next(), pool, terms);
            messages += 2;
        }
        if (slack > 0) {
            share(slack, pool, terms);
        } else {
            messages += 2L * (size - pool.size());
            synchronise(timeMs, terms);
        }
    }

    private double join(int source, List<Integer> pool, double[] terms) {
        pool.add(source);
        longestAloneFirst.remove(source);
        longestAloneFirst.add(source);
        return slack(source, terms);
    }

    private double slack(int source, double[] terms) {
        return toward() * (bounds[source] - terms[source]);
    }

    private void synchronise(long timeMs, double[] terms) {
        believe(timeMs, sum(terms));
        share(gap(terms), longestAloneFirst, terms);
    }

    private void share(double slack, Collection<Integer> sources, double[] terms) {
        sources.forEach(source -> bounds[source] = terms[source] + toward() * slack / sources.size());
        messages += sources.size();
    }
}
