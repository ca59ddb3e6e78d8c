package kakt.traces.race;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Query;

/** A query on a history of just its items. Rivals know only plain sums, so any other query is refused. */
public record Case(Query query, String trace, Tape tape) {
    /** Takes each item's weighted value after every time stamp, from the first at which all have one. */
    @FunctionalInterface
    interface TermSink {
        /** The array is reused after the call. */
        void terms(long timeMs, double[] terms);
    }

    public Case {
        check(query);
    }

    public static void check(Query query) {
        if (!query.aggregate().equals(Aggregate.SUM) || query.clear() != null || query.forMillis() != 0) {
            throw new IllegalArgumentException(
                    "a race takes only a sum with no clear or for, and " + query.name() + " is not one; backtest it");
        }
    }

    int size() {
        return query.items().size();
    }

    double[] weights() {
        return query.items().values().stream().mapToDouble(Number::doubleValue).toArray();
    }

    /** What the terms are compared with. */
    double threshold() {
        return query.when().threshold().subtract(query.offset()).doubleValue();
    }

    boolean holdsAt(double sum, double threshold) {
        return query.when().comparison().holds((int) Math.signum(sum - threshold));
    }

    void playTerms(TermSink sink) {
        Map<String, Integer> places = new HashMap<>();
        query.items().keySet().forEach(item -> places.put(item, places.size()));
        double[] weights = weights();
        double[] terms = new double[weights.length];
        Arrays.fill(terms, Double.NaN);
        tape.play((timeMs, values) -> {
            values.forEach((item, value) -> {
                Integer place = places.get(item);
                if (place != null) {
                    terms[place] = weights[place] * value.doubleValue();
                }
            });
            if (!Double.isNaN(Rival.sum(terms))) {
                sink.terms(timeMs, terms);
            }
        });
    }

    /** Of the sum of the terms, over the time stamps. */
    DoubleSummaryStatistics sums() {
        DoubleSummaryStatistics sums = new DoubleSummaryStatistics();
        playTerms((timeMs, terms) -> sums.accept(Rival.sum(terms)));
        return sums;
    }
}
