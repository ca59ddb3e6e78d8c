package kakt.traces.replay;

import java.util.Map;
import kakt.engine.Decimal;

/** Takes a trace one time stamp at a time, oldest first. */
@FunctionalInterface
public interface StampSink {
    /**
     * Takes the values that land together.
     *
     * @param values each item's last value in the stamp; the map is reused after the call
     */
    void stamp(long timeMs, Map<String, Decimal> values);

    /** Called about ten times a second, between stamps: every row up to this time has been handed over, and no later. */
    default void passed(long timeMs) {}
}
