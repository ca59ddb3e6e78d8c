package kakt.engine.feed;

/**
 * Learns from polls how long an item rests after a change. Many sources publish on a schedule, and asking them before
 * the next value is due is of no use. A rest grows toward what polls have proved, and is halved when the item turns out
 * to have changed during it, and it counts only once it has held several times running.
 */
final class Cadence {
    private static final long UNKNOWN = Long.MIN_VALUE / 4;
    private static final double GROWTH = 0.3;
    private static final double TRUSTED = 0.97;

    /** A poll that comes later than this part of a rest after its end says nothing about the rest. */
    private static final double PROMPT = 0.1;

    private static final int RESTS_THAT_MAKE_A_SCHEDULE = 8;

    /** On a schedule, the variance of a whole period comes within this part of a rest after its end. */
    private static final double DUE = 0.4;

    private static final double VARIANCE_WHEN_DUE = 8;

    private long polledAtMillis = UNKNOWN;
    private long changedAfterMillis = UNKNOWN;
    private long changedByMillis = UNKNOWN;
    private double restMillis;
    private long restsKept;

    void polled(boolean changed, long atMillis) {
        if (changed && polledAtMillis != UNKNOWN) {
            if (changedByMillis != UNKNOWN) {
                learn(atMillis);
            }
            changedAfterMillis = polledAtMillis;
            changedByMillis = atMillis;
        }
        polledAtMillis = atMillis;
    }

    long restsUntilMillis() {
        return restsKept >= RESTS_THAT_MAKE_A_SCHEDULE ? restEndMillis() : UNKNOWN;
    }

    /** How many times its average the item's variance is, until the next poll. */
    double concentration() {
        return polledAtMillis - restsUntilMillis() < DUE * restMillis ? VARIANCE_WHEN_DUE : 1;
    }

    /** For how long polls have found it unchanged since it last changed. */
    long stillMillis() {
        return changedByMillis == UNKNOWN ? 0 : polledAtMillis - changedByMillis;
    }

    private void learn(long atMillis) {
        if (polledAtMillis < restEndMillis() && atMillis - restEndMillis() < PROMPT * restMillis) {
            restMillis /= 2;
            restsKept = 0;
        } else {
            restMillis += GROWTH * Math.max(0, TRUSTED * (double) stillMillis() - restMillis);
            restsKept++;
        }
    }

    private long restEndMillis() {
        return changedAfterMillis + (long) restMillis;
    }
}
