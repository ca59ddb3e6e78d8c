package kakt.engine.band;

import kakt.engine.bounds.Edge;
import kakt.engine.bounds.Limit;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Term;
import kakt.engine.feed.Band;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Pivots;
import kakt.engine.wire.Scaling;
import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one band to serve every limit on its signal. One limit leads, and the band scales with its gap; each other
 * limit caps the side that endangers it, and a limit of the signal alone gives a pivot.
 */
final class Tailor {
    /** Of a signal's share of the gap, the most that its band is given. */
    private static final double WIDEST_FILL = 0.7;

    /** Of what a limit has in reserve, the most that one band may take. */
    private static final double RESERVE_TAKEN = 0.45;

    /** Of the leeway that sleeping limits leave a signal, the most that its band is given. */
    private static final double LEEWAY_FILL = 0.9;

    private static final double FAR_LEAST = 0.6;
    private static final double FAR_PER_SQUARED_PART = 140;

    private final Band band;
    private final double centre;

    Tailor(Band band, double centre) {
        this.band = band;
        this.centre = centre;
    }

    /** Whether the term's limit shares a gap that the band must respect. */
    static boolean shares(Term term) {
        return counts(term)
                && !term.isAlone()
                && term.limit().isGuarded()
                && Double.isFinite(term.limit().margin(Edge.KNOWN));
    }

    /**
     * The scaling that the term's limit wants.
     *
     * @param toThreshold the limit's gap in the signal's units, positive if it must rise
     * @param near the near width as a part of that gap
     */
    Scaling scaling(Term term, double toThreshold, double near) {
        double far = FAR_LEAST + FAR_PER_SQUARED_PART * term.part() * term.part();
        double leverage = Math.sqrt(term.limit().terms().size());
        return new Scaling(centre, toThreshold, near, far, leverage);
    }

    /** The widest that the band may be toward the term's threshold. */
    double room(Term term) {
        Limit limit = term.limit();
        double present = Math.max(0, band.span().room(term.nearIsUp(), centre));
        double spare = RESERVE_TAKEN * Math.max(0, limit.reserve()) / Math.abs(term.weight());
        return Math.min(WIDEST_FILL * term.share(), present + spare);
    }

    /**
     * The rule for the band.
     *
     * @param leader the term that the scaling is for, if any
     * @param opening what the leader wants until the next report
     */
    BandRule rule(@Nullable Term leader, Scaling scaling, Span opening) {
        double mostDown = roomAmongSleepers(band.signal(), false, centre);
        double mostUp = roomAmongSleepers(band.signal(), true, centre);
        Pivots pivots = Pivots.NONE;
        for (Term term : band.signal().terms()) {
            if (counts(term) && term.isAlone()) {
                pivots = pivots.with(term.crossing(), centre);
            } else if (shares(term) && !term.equals(leader)) {
                double room = Scaling.worthwhile(room(term), band.signal().step());
                mostUp = term.nearIsUp() ? Math.min(mostUp, room) : mostUp;
                mostDown = term.nearIsUp() ? mostDown : Math.min(mostDown, room);
            }
        }
        Span allowed = new BandRule(Span.ALL, Scaling.NONE, mostDown, mostUp, pivots).around(centre, 0);
        Span both = opening.within(allowed);
        Span first = both.low() <= both.high() ? both : new Span(allowed.clamp(both.low()), allowed.clamp(both.low()));
        return new BandRule(first, scaling, mostDown, mostUp, pivots);
    }

    /** The widest that the limits which sleep on a signal let its band be, on one side of a value. */
    static double roomAmongSleepers(Signal signal, boolean up, double value) {
        return Scaling.worthwhile(LEEWAY_FILL * signal.leeway(up, value), signal.step());
    }

    private static boolean counts(Term term) {
        return term.weight() != 0 && term.limit().formula().isComplete();
    }
}
