package kakt.engine.cea;

import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.protocol.Protocol;
import kakt.engine.turn.Turn;

/**
 * The execution approaches of Gupta, Bhide, Ramamritham and Shenoy's paper on continuous aggregate queries with
 * thresholds. Pushed items follow PushCEA ({@link Windows}) and polled ones PullCEA ({@link Refreshes}); a query with
 * both is HyCEA. All decide on cached values, so unlike bands they can raise false alerts.
 */
public final class Cea implements Protocol {
    private final Variant variant;
    private final Items items;

    public Cea(Turn turn) {
        variant = Variant.of(turn.settings().strategy());
        items = new Items(turn, variant.oneSided());
    }

    @Override
    public Pilot pilot(Formula formula) {
        return new CeaPilot(formula, variant, items);
    }

    @Override
    public void heard(Signal signal) {
        items.heard(signal);
    }

    /** An item's first contribution to a sum, or with reallocation how fast that has changed since. */
    @Override
    public double pushMerit(Signal signal) {
        return items.partsOf(signal).stream()
                .mapToDouble(part -> part.weight()
                        * (variant.reallocates()
                                ? part.forecast.averageChange()
                                : Math.abs(part.forecast.firstValue())))
                .max()
                .orElse(0);
    }

    @Override
    public void steered(boolean atBarrier) {
        items.sendWindows();
    }
}
