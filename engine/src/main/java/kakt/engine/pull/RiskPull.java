package kakt.engine.pull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Limit;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Term;
import kakt.engine.bounds.Verdict;
import kakt.engine.feed.Polling;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/**
 * Polls one formula's items by risk. The doubt about a sum is the root of Σ variance × age; while a few times that
 * exceeds the gap, the item with the largest variance × age² is polled.
 */
public final class RiskPull {
    private static final double DEVIATIONS = 1.75;
    private static final long LEAST_AGE_MILLIS = 1_000;
    private static final int MOST_DOUBLINGS = 16;

    private record Polled(Term term, Polling polling) {
        /** Weighted, per millisecond. */
        double variance() {
            return term.weight() * term.weight() * term.signal().variance() / 1000;
        }
    }

    private final Turn turn;
    private final Formula formula;
    private final Map<Limit, List<Polled>> polled = new LinkedHashMap<>(0);
    private final Alarm risk;
    private long suspectedAtMillis = Turn.NEVER;

    public RiskPull(Turn turn, Formula formula) {
        this.turn = turn;
        this.formula = formula;
        risk = turn.alarm(formula.listener()::touched);
    }

    /** How often the signal would have to be polled, relative to others. */
    public static double pollingCost(Signal signal) {
        double cost = 0;
        for (Term term : signal.terms()) {
            double nearness = term.limit().isGuarded()
                    ? term.weight() / Math.max(term.limit().gap(), 1e-100)
                    : 0;
            cost = Math.max(cost, nearness * nearness * signal.variance());
        }
        return Math.sqrt(cost);
    }

    public void recast() {
        polled.clear();
        for (Limit limit : formula.limits()) {
            for (Term term : limit.terms()) {
                if (term.signal().tap() instanceof Polling polling
                        && !term.signal().isStale()) {
                    polled.computeIfAbsent(limit, each -> new ArrayList<>()).add(new Polled(term, polling));
                }
            }
        }
    }

    /** A change is believed only once the polled values that it rests on have all been read since it was suspected. */
    public Verdict verdict(boolean holding) {
        Verdict verdict = formula.verdict();
        if (polled.isEmpty() || verdict != Verdict.of(!holding)) {
            return verdict;
        }
        suspectedAtMillis = Math.min(suspectedAtMillis, turn.nowMillis());
        formula.chooseGuards();
        List<Polling> old = polled.values().stream()
                .flatMap(List::stream)
                .filter(item -> item.term().limit().isGuarded())
                .map(Polled::polling)
                .filter(polling -> polling.heardAtMillis() < suspectedAtMillis)
                .toList();
        old.forEach(Polling::pollSoon);
        return old.isEmpty() ? verdict : Verdict.DOUBT;
    }

    public void steer(boolean settled) {
        suspectedAtMillis = settled ? Turn.NEVER : suspectedAtMillis;
        long nextMillis = Turn.NEVER;
        for (Map.Entry<Limit, List<Polled>> limit : polled.entrySet()) {
            if (limit.getKey().isGuarded()) {
                nextMillis = Math.min(nextMillis, poll(limit.getKey().gap(), limit.getValue()));
            }
        }
        risk.set(nextMillis);
    }

    public void stop() {
        risk.cancel();
    }

    /** Polls what is due, and returns when to look again. */
    private long poll(double gap, List<Polled> items) {
        List<Polled> idle = new ArrayList<>(items);
        idle.removeIf(item -> item.polling().isUnderway());
        idle.stream().filter(item -> item.variance() == 0).forEach(item -> learn(item.polling()));
        idle.removeIf(item -> item.variance() == 0);
        idle.sort(Comparator.comparingDouble(item -> -item.variance() * Math.pow((double) age(item), 2)));
        double spare = Math.pow(gap / DEVIATIONS, 2)
                - idle.stream().mapToDouble(item -> item.variance() * age(item)).sum();
        long nextMillis = Turn.NEVER;
        for (int i = 0; i < idle.size() && spare <= 0; i++) {
            Polled item = idle.get(i);
            if (age(item) >= LEAST_AGE_MILLIS) {
                item.polling().pollSoon();
                spare += item.variance() * age(item);
            } else {
                nextMillis = Math.min(nextMillis, item.polling().heardAtMillis() + LEAST_AGE_MILLIS);
            }
        }
        double waitMillis = spare / idle.stream().mapToDouble(Polled::variance).sum();
        return spare > 0 && waitMillis < Integer.MAX_VALUE ? turn.nowMillis() + (long) waitMillis + 1 : nextMillis;
    }

    /** An item that has not been seen to move is polled at doubling intervals. */
    private static void learn(Polling polling) {
        polling.pollBy(polling.heardAtMillis() + (LEAST_AGE_MILLIS << Math.min(polling.answers() / 2, MOST_DOUBLINGS)));
    }

    private long age(Polled item) {
        return turn.nowMillis() - item.polling().heardAtMillis();
    }
}
