package kakt.engine.cea;

import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Term;
import kakt.engine.feed.Band;
import kakt.engine.feed.Polling;

/** One item of a {@link Portfolio}. It has a window and a time to refresh, whichever way it is heard. */
final class Part {
    final Portfolio portfolio;
    final Term term;
    final Forecast forecast;

    /** Its fraction of the gap by weight alone (equation 8); a portfolio's fractions add up to one. */
    double fraction;

    /** The window's reach from its centre, times the weight. */
    double width;

    double centre;
    double refreshSeconds = Refreshes.LEAST_SECONDS;
    boolean leftItsWindow;

    Part(Portfolio portfolio, Term term, Forecast forecast) {
        this.portfolio = portfolio;
        this.term = term;
        this.forecast = forecast;
    }

    Signal signal() {
        return term.signal();
    }

    double weight() {
        return Math.abs(term.weight());
    }

    boolean isPolled() {
        return signal().tap() instanceof Polling;
    }

    /** Whether its source keeps the window; otherwise the aggregator checks each value against it. */
    boolean isWindowedAtSource() {
        return signal().tap() instanceof Band;
    }

    /** How far the window reaches above or below its centre, in the item's units. */
    double reach(boolean up, boolean oneSided) {
        return oneSided && up != term.nearIsUp() ? Double.POSITIVE_INFINITY : width / weight();
    }

    void heard(boolean oneSided) {
        double move = signal().value().doubleValue() - centre;
        leftItsWindow |= isWindowedAtSource() || (move != 0 && Math.abs(move) >= reach(move > 0, oneSided));
    }
}
