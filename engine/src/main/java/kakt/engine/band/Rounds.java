package kakt.engine.band;

import java.util.ArrayList;
import java.util.List;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Limit;
import kakt.engine.bounds.Term;
import kakt.engine.bounds.Verdict;
import kakt.engine.feed.Band;
import kakt.engine.feed.Window;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/**
 * Ends a formula's doubt in bounded time. A round asks several sources at once, and lasts until they have answered.
 * The third makes every source stream. In lockstep answers take no time, so there a step asks as little as it can.
 */
final class Rounds {
    private static final int ROUNDS = 3;
    private static final int STEPS_PER_SIGNAL = 3;
    private static final long LEAST_PATIENCE_MILLIS = 500;
    private static final int PATIENCE_IN_DELAYS = 3;

    private final Turn turn;
    private final Formula formula;
    private final List<Band> awaited = new ArrayList<>(0);
    private final Alarm patience;
    private int made;
    private boolean wasCertain;
    private boolean hasSelectors;
    private boolean selectorsOpened;

    Rounds(Turn turn, Formula formula) {
        this.turn = turn;
        this.formula = formula;
        patience = turn.alarm(() -> {
            awaited.clear();
            formula.listener().touched();
        });
    }

    void steer(boolean lockstep, boolean settled) {
        boolean doubt = formula.verdict() == Verdict.DOUBT;
        boolean needsEveryValue = doubt || formula.listener().isPending();
        if (needsEveryValue && hasSelectors && !selectorsOpened) {
            Window.openAll(formula);
        }
        selectorsOpened = needsEveryValue;
        if (!doubt) {
            made = settled ? 0 : made;
            wasCertain = !settled;
            stop();
        } else if (isOver()) {
            made += wasCertain ? 2 : 1; // doubt during a hold has already cost a round's time
            wasCertain = false;
            begin(lockstep);
        }
    }

    void recast() {
        hasSelectors = formula.weights().keySet().stream().anyMatch(signal -> signal.tap() instanceof Window);
    }

    void stop() {
        awaited.clear();
        patience.cancel();
    }

    private boolean isOver() {
        while (!awaited.isEmpty() && !isAwaited(awaited.get(awaited.size() - 1))) {
            awaited.remove(awaited.size() - 1);
        }
        return awaited.isEmpty();
    }

    private static boolean isAwaited(Band band) {
        return band.isAnswerDue()
                && band.signal().tap().equals(band)
                && !band.signal().isSilent();
    }

    private void begin(boolean lockstep) {
        if (!lockstep && made >= ROUNDS) {
            formula.limits().stream().filter(Limit::isGuarded).forEach(this::pinAll);
        } else {
            boolean stubborn = made > STEPS_PER_SIGNAL * formula.weights().size();
            for (Limit limit : formula.doubted()) {
                awaited.addAll(new Mending(limit).step(lockstep, stubborn));
            }
        }
        long longestMillis = -1;
        for (Band band : awaited) {
            if (!band.isInLockstep()) {
                longestMillis = Math.max(longestMillis, band.link().feed().delayMillis());
            }
        }
        if (longestMillis >= 0) {
            patience.set(turn.nowMillis() + Math.max(LEAST_PATIENCE_MILLIS, PATIENCE_IN_DELAYS * longestMillis));
        }
    }

    private void pinAll(Limit limit) {
        for (Term term : limit.terms()) {
            Band band = Mending.bandOf(term);
            boolean watchesItsOwnLimit = term.isAlone() && limit.verdict() != Verdict.DOUBT;
            if (band != null
                    && !watchesItsOwnLimit
                    && !(band.streams() && (band.isConfirmed() || band.isAnswerDue()))) {
                Mending.pin(band);
                awaited.add(band);
            }
        }
    }
}
