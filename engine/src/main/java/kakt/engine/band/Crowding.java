package kakt.engine.band;

import java.util.Set;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.feed.Feed;

/**
 * Says which formulas {@linkplain Formula#sleep sleep} while they are certain. A report on an item of many queries then
 * costs only those that are near their thresholds. The others stay awake, since a band that scales with its query's
 * gap saves more messages than one that only keeps inside a leeway.
 */
final class Crowding {
    private static final int CROWD = 16;

    private Crowding() {}

    static boolean sleepPays(Formula formula) {
        Set<Signal> signals = formula.weights().keySet();
        return !formula.limits().get(0).terms().get(0).isAlone()
                && signals.stream().anyMatch(signal -> signal.readers().size() >= CROWD)
                && signals.stream().allMatch(Crowding::isOnlyPushed);
    }

    private static boolean isOnlyPushed(Signal signal) {
        return signal.hasValue()
                && !signal.isSilent()
                && signal.origin() instanceof Feed feed
                && feed.spec().poll() == null;
    }
}
