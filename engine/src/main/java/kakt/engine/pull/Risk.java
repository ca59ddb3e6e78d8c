package kakt.engine.pull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kakt.engine.bounds.Limit;
import kakt.engine.bounds.Term;
import kakt.engine.feed.Polling;
import kakt.engine.turn.Turn;

/**
 * The risk that a limit's polled items have crossed it unseen. The doubt about a sum is the root of Σ variance × age;
 * while a few times that exceeds the gap, the item with the largest variance × age² is polled.
 */
final class Risk {
    /** The gap is kept at so many deviations, where the sum needs the usual time to cover it. */
    private static final double DEVIATIONS = 1.7;

    private static final double USUAL_MILLIS = 20_000;

    /** A mistake lasts until the next poll, so the rarer polls are, the less chance of one is accepted. */
    private static final double CAUTION_POWER = 0.2;

    private static final long LEAST_AGE_MILLIS = 1_000;
    private static final int MOST_DOUBLINGS = 16;

    private record Item(Term term, Polling polling) {
        /** Weighted, per millisecond. */
        double variance() {
            return term.weight() * term.weight() * polling.variance() / 1000;
        }

        double age(long nowMillis) {
            return (double) (nowMillis - polling.heardAtMillis());
        }
    }

    private final Limit limit;
    private final List<Item> items = new ArrayList<>();

    Risk(Limit limit) {
        this.limit = limit;
        for (Term term : limit.terms()) {
            if (term.signal().tap() instanceof Polling polling && !term.signal().isStale() && term.weight() != 0) {
                items.add(new Item(term, polling));
            }
        }
    }

    boolean hasItems() {
        return !items.isEmpty();
    }

    boolean matters() {
        return limit.isGuarded();
    }

    /** Asks for the values that are older than the given time, and says whether there were any. */
    boolean refresh(long sinceMillis) {
        boolean asked = false;
        for (Item item : items) {
            if (item.polling().heardAtMillis() < sinceMillis && !item.polling().isShut()) {
                item.polling().pollSoon();
                asked = true;
            }
        }
        return asked;
    }

    /** Polls what is due, and returns when to look again. */
    long poll(long nowMillis) {
        List<Item> moving = new ArrayList<>(items.size());
        long nextMillis = Turn.NEVER;
        double variance = 0;
        for (Item item : items) {
            Polling polling = item.polling();
            variance += item.variance();
            if (polling.isUnderway()) {
                continue;
            }
            if (item.variance() == 0) {
                getToKnow(polling);
            } else if (polling.restsUntilMillis() > nowMillis) {
                nextMillis = Math.min(nextMillis, polling.restsUntilMillis());
            } else {
                moving.add(item);
            }
        }
        return moving.isEmpty() ? nextMillis : Math.min(nextMillis, poll(moving, tolerated(variance), nowMillis));
    }

    /** The most that Σ variance × age may be. */
    private double tolerated(double variance) {
        double coverMillis = limit.gap() * limit.gap() / variance;
        double millis = USUAL_MILLIS * Math.pow(coverMillis / USUAL_MILLIS, 1 - CAUTION_POWER);
        return variance * millis / (DEVIATIONS * DEVIATIONS);
    }

    private static long poll(List<Item> moving, double tolerated, long nowMillis) {
        double spare = tolerated;
        double growth = 0;
        for (Item item : moving) {
            spare -= item.variance() * item.age(nowMillis);
            growth += item.variance();
        }
        if (spare <= 0) {
            moving.sort(Comparator.comparingDouble(item -> -item.variance() * Math.pow(item.age(nowMillis), 2)));
        }
        long nextMillis = Turn.NEVER;
        for (int i = 0; i < moving.size() && spare <= 0; i++) {
            Item item = moving.get(i);
            if (item.age(nowMillis) >= LEAST_AGE_MILLIS) {
                item.polling().pollSoon();
                spare += item.variance() * item.age(nowMillis);
            } else {
                nextMillis = Math.min(nextMillis, item.polling().heardAtMillis() + LEAST_AGE_MILLIS);
            }
        }
        double waitMillis = spare / growth;
        return spare > 0 && waitMillis < Integer.MAX_VALUE ? nowMillis + (long) waitMillis + 1 : nextMillis;
    }

    /** A new item is polled at growing intervals until it is seen to move. */
    private static void getToKnow(Polling polling) {
        if (polling.isNew()) {
            long pauseMillis = LEAST_AGE_MILLIS << Math.min(polling.answers() / 2, MOST_DOUBLINGS);
            polling.pollBy(polling.heardAtMillis() + pauseMillis);
        }
    }
}
