package kakt.engine.watch;

import kakt.engine.alert.Phase;

/**
 * A query's phase, and when it began.
 *
 * <pre>
 * waiting → ok        every item has a value
 * ok      → pending   the condition holds; straight to firing without a for
 * pending → firing    it has held for so long
 * pending → ok        it fails
 * firing  → ok        it fails, against clear if there is one
 * </pre>
 *
 * @param sinceMillis in the sources' time
 * @param enteredAtMillis in the aggregator's
 */
record Standing(Phase phase, long sinceMillis, long enteredAtMillis) {
    boolean holds() {
        return phase == Phase.PENDING || isFiring();
    }

    boolean isFiring() {
        return phase == Phase.FIRING;
    }

    Standing turned(long forMillis, long atMillis, long nowMillis) {
        Phase holding = forMillis == 0 ? Phase.FIRING : Phase.PENDING;
        return new Standing(phase == Phase.OK ? holding : Phase.OK, atMillis, nowMillis);
    }

    Standing ripened(long forMillis, long nowMillis) {
        return new Standing(Phase.FIRING, sinceMillis + forMillis, nowMillis);
    }
}
