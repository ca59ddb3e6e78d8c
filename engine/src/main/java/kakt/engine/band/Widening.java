package kakt.engine.band;

import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Term;
import kakt.engine.feed.Band;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Scaling;
import kakt.engine.wire.Span;

/** Widens lazily: only a band that has just reported, and only if it would then last several times as long. */
final class Widening {
    private static final double LEAST_GAIN = 16;

    /** An item that no running query needs streams for a while, since a query often follows its first values. */
    private static final int REPORTS_BEFORE_MUTING = 8;

    private static final int FIRST_RENEWAL = 4;
    private static final int RAREST_RENEWAL = 64;

    private Widening() {}

    /** A band that keeps reporting may be held by a limit that has since moved away; it asks ever more seldom. */
    static void renewLeeway(Band band) {
        long reports = band.reportsSinceGrant();
        if (reports % FIRST_RENEWAL == 0 && (reports % RAREST_RENEWAL == 0 || Long.bitCount(reports) == 1)) {
            band.signal().renewLeeway();
        }
    }

    /** No band grows while one of its queries is in doubt, or holds a change back. */
    static boolean mayWiden(Band band) {
        Signal signal = band.signal();
        if (!signal.tap().equals(band) || band.isOverdrawn() || band.wasJustGranted() || band.isAnswerDue()) {
            return false;
        }
        for (Term term : signal.terms()) {
            if (term.limit().formula().isComplete()
                    && !term.limit().formula().listener().isSettled()) {
                return false;
            }
        }
        return true;
    }

    static void widenIfWorthIt(Band band) {
        double value = band.signal().value().doubleValue();
        Tailor tailor = new Tailor(band, value);
        Term leader = null;
        double room = Double.POSITIVE_INFINITY;
        for (Term term : band.signal().terms()) {
            double itsRoom = Tailor.shares(term) ? tailor.room(term) : room;
            if (itsRoom < room) {
                leader = term;
                room = itsRoom;
            }
        }
        if (leader == null && band.signal().hasSleepers()) {
            widenAmongSleepers(band, tailor, value);
        } else if (leader == null) {
            free(band, tailor.rule(null, Scaling.NONE, Span.ALL));
        } else if (leader.limit().gap() > 0 && band.signal().step() > 0) {
            double gap = leader.limit().gap() / Math.abs(leader.weight());
            Scaling scaling = tailor.scaling(leader, leader.nearIsUp() ? gap : -gap, room / gap);
            Span wanted = scaling.around(value, band.signal().step());
            if (gain(band, wanted, leader.nearIsUp()) > LEAST_GAIN) {
                BandRule rule = tailor.rule(leader, scaling, wanted);
                if (gain(band, rule.opening(), leader.nearIsUp()) > LEAST_GAIN) {
                    band.grant(rule, false);
                }
            }
        }
    }

    private static void widenAmongSleepers(Band band, Tailor tailor, double value) {
        double down = Tailor.roomAmongSleepers(band.signal(), false, value);
        double up = Tailor.roomAmongSleepers(band.signal(), true, value);
        if (band.signal().step() > 0 && gain(band, new Span(value - down, value + up), up < down) > LEAST_GAIN) {
            band.grant(tailor.rule(null, Scaling.NONE, Span.ALL), false);
        }
    }

    private static void free(Band band, BandRule rule) {
        boolean inAPartialSum =
                !band.signal().isUsed() && !band.signal().readers().isEmpty();
        boolean tooEarly = rule.equals(BandRule.MUTE)
                && !inAPartialSum
                && !band.wasGranted()
                && band.reportsSinceGrant() < REPORTS_BEFORE_MUTING;
        if (!tooEarly
                && !rule.opening().equals(band.span())
                && !rule.openingAt(band.rule().opening()).equals(band.rule())) {
            band.grant(rule, false);
        }
    }

    /** The near side counts to the power 1.5. */
    private static double gain(Band band, Span wider, boolean nearIsUp) {
        double near = growth(band, wider, nearIsUp);
        return near * Math.sqrt(near) * growth(band, wider, !nearIsUp);
    }

    private static double growth(Band band, Span wider, boolean up) {
        double value = band.signal().value().doubleValue();
        double step = band.signal().step();
        double present = Math.max(0, band.span().room(up, value));
        return Double.isInfinite(present) ? 1 : (wider.room(up, value) + step) / (present + step);
    }
}
