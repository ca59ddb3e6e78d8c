package kakt.engine.watch;

import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import org.jspecify.annotations.Nullable;

/** What a query has heard since its state was last certain, and from whom. */
final class Episode {
    private static final long NONE = Long.MIN_VALUE;

    private boolean beganCertain;
    private long firstSurpriseMillis = NONE;
    private long latestMillis = NONE;
    private @Nullable Origin speaker;
    private long speakerHeardAtMillis = NONE;
    private long othersHeardAtMillis = NONE;

    void heard(Signal signal, boolean surprise, long nowMillis) {
        latestMillis = Math.max(latestMillis, signal.timeMillis());
        if (surprise && beganCertain && (firstSurpriseMillis == NONE || signal.timeMillis() < firstSurpriseMillis)) {
            firstSurpriseMillis = signal.timeMillis();
        }
        spoke(signal.origin(), nowMillis);
    }

    /** Takes the times in any order, and again. */
    void spoke(@Nullable Origin origin, long atMillis) {
        if (atMillis >= speakerHeardAtMillis) {
            othersHeardAtMillis = origin != null && origin.equals(speaker) ? othersHeardAtMillis : speakerHeardAtMillis;
            speaker = origin;
            speakerHeardAtMillis = atMillis;
        } else if (origin == null || !origin.equals(speaker)) {
            othersHeardAtMillis = Math.max(othersHeardAtMillis, atMillis);
        }
    }

    /** Dates an episode that no update began, such as one that follows a new threshold. */
    void datedAtLeast(long millis) {
        if (latestMillis == NONE) {
            latestMillis = millis;
        }
    }

    /** The sources' time of the update that decides it. */
    long timeMillis(long ifNoneMillis) {
        return latestMillis == NONE ? ifNoneMillis : latestMillis;
    }

    /** Whether the state is known to have lasted past the given time of the sources. */
    boolean beganAfter(long millis) {
        return firstSurpriseMillis > millis;
    }

    /** The source last heard, unless another has been heard since the given time too. */
    @Nullable
    Origin aloneSince(long millis) {
        return othersHeardAtMillis < millis && speaker != null && !speaker.isRelay() ? speaker : null;
    }

    /** Updates may have gone unheard, so no later one shows how long the state lasted. */
    void lostTrack() {
        beganCertain = false;
        firstSurpriseMillis = NONE;
    }

    void restart(boolean certain) {
        beganCertain = certain;
        firstSurpriseMillis = NONE;
        latestMillis = NONE;
    }
}
