package kakt.engine.cea;

import java.util.ArrayList;
import java.util.List;
import kakt.engine.bounds.Edge;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Verdict;
import kakt.engine.feed.Band;
import kakt.engine.protocol.Protocol.Pilot;

/** Runs each limit of a formula as a portfolio, and believes the cached values once it has had them all afresh. */
final class CeaPilot implements Pilot {
    private final Formula formula;
    private final Variant variant;
    private final Items items;
    private final List<Portfolio> portfolios = new ArrayList<>();
    private final List<Signal> awaited = new ArrayList<>();
    private boolean afresh;
    private boolean wasFiring;

    CeaPilot(Formula formula, Variant variant, Items items) {
        this.formula = formula;
        this.variant = variant;
        this.items = items;
    }

    @Override
    public Verdict verdict(boolean holding) {
        if (portfolios.isEmpty()) {
            start();
        }
        awaited.removeIf(signal -> signal.isSilent() || !items.isAsked(signal));
        return awaited.isEmpty() ? Verdict.of(formula.leansToHold()) : Verdict.DOUBT;
    }

    @Override
    public void steer(boolean lockstep, boolean settled) {
        boolean aimMoved = wasFiring != formula.isFiring() && formula.movesWhenFiring();
        portfolios.forEach(portfolio -> portfolio.steer(afresh || aimMoved));
        wasFiring = formula.isFiring();
        afresh = false;
    }

    @Override
    public void recast() {
        afresh = true;
        if (!formula.isComplete()) {
            stop();
        }
    }

    @Override
    public void stop() {
        portfolios.forEach(portfolio -> portfolio.parts().forEach(items::remove));
        portfolios.clear();
        awaited.clear();
    }

    private void start() {
        afresh = true;
        formula.limits().forEach(limit -> portfolios.add(new Portfolio(limit, variant, items)));
        portfolios.forEach(portfolio -> portfolio.parts().forEach(items::add));
        formula.weights().keySet().stream().filter(CeaPilot::mayHaveMoved).forEach(awaited::add);
        awaited.forEach(items::ask);
    }

    private static boolean mayHaveMoved(Signal signal) {
        return signal.tap() instanceof Band band
                && !band.wasJustReported()
                && signal.at(Edge.LOW) < signal.at(Edge.HIGH);
    }
}
