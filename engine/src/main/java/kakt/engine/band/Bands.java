package kakt.engine.band;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Verdict;
import kakt.engine.feed.Band;
import kakt.engine.protocol.Protocol;
import kakt.engine.pull.RiskPull;
import kakt.engine.turn.Turn;

/**
 * Kakt's own protocol. A query changes state only when its bounds prove it, and while they do, a report needs no
 * answer. Pushed signals get bands ({@link Mending}, {@link Widening}) and polled ones are polled by risk, out of one
 * gap.
 */
public final class Bands implements Protocol {
    private final Turn turn;
    private final List<Band> reported = new ArrayList<>();
    private final Set<Band> reportedInLockstep = new LinkedHashSet<>();
    private boolean mendingInLockstep;

    public Bands(Turn turn) {
        this.turn = turn;
    }

    @Override
    public Pilot pilot(Formula formula) {
        Rounds rounds = new Rounds(turn, formula);
        RiskPull pull = new RiskPull(turn, formula);
        return new Pilot() {
            private boolean sleeps;

            @Override
            public Verdict verdict(boolean holding) {
                return pull.verdict(holding);
            }

            @Override
            public void steer(boolean lockstep, boolean settled) {
                mendingInLockstep |= lockstep && formula.verdict() == Verdict.DOUBT;
                rounds.steer(lockstep, settled);
                pull.steer(settled);
                if (sleeps && settled && !formula.listener().isPending()) {
                    formula.sleep();
                }
            }

            @Override
            public void recast() {
                sleeps = Crowding.sleepPays(formula);
                if (!sleeps) {
                    formula.wake();
                }
                rounds.recast();
                pull.recast();
            }

            @Override
            public void stop() {
                rounds.stop();
                pull.stop();
            }
        };
    }

    @Override
    public Map<Signal, BigDecimal> regroup(Map<Signal, BigDecimal> items) {
        return Grouping.regroup(items);
    }

    @Override
    public void heard(Signal signal) {
        if (signal.tap() instanceof Band band) {
            (band.isInLockstep() ? reportedInLockstep : reported).add(band);
        }
    }

    @Override
    public double pushMerit(Signal signal) {
        return RiskPull.pollingCost(signal);
    }

    @Override
    public void steered(boolean atBarrier) {
        widen(reported);
        if (atBarrier && !mendingInLockstep) {
            reported.addAll(reportedInLockstep);
            reported.forEach(reportedInLockstep::remove); // clearing would cost the set's largest size ever
            widen(reported);
        }
        mendingInLockstep = false;
    }

    /** Chooses before it grants, because a grant unsettles the band's queries until they are judged again. */
    private static void widen(List<Band> bands) {
        for (int i = 0; i < bands.size(); i++) {
            Widening.renewLeeway(bands.get(i));
        }
        int chosen = 0;
        for (int i = 0; i < bands.size(); i++) {
            if (Widening.mayWiden(bands.get(i))) {
                bands.set(chosen++, bands.get(i));
            }
        }
        for (int i = 0; i < chosen; i++) {
            Widening.widenIfWorthIt(bands.get(i));
        }
        bands.clear();
    }
}
