package kakt.engine.feed;

import java.util.ArrayDeque;
import java.util.Deque;

/** Allows a rate's worth of requests in any second, or at a rate below one, a request in each period. */
final class RateLimit {
    private static final int MOST_IN_A_BURST = 10_000;

    private final Deque<Long> sentAtMillis = new ArrayDeque<>();
    private long blockedUntilMillis = Long.MIN_VALUE;

    long nextAllowedMillis(double perSecond) {
        int burst = (int) Math.max(1, Math.min(MOST_IN_A_BURST, perSecond));
        while (sentAtMillis.size() > burst) {
            sentAtMillis.removeFirst();
        }
        return sentAtMillis.size() < burst
                ? blockedUntilMillis
                : Math.max(blockedUntilMillis, sentAtMillis.getFirst() + (long) Math.ceil(1000 * burst / perSecond));
    }

    void sent(long nowMillis) {
        sentAtMillis.addLast(nowMillis);
    }

    void blockUntil(long millis) {
        blockedUntilMillis = Math.max(blockedUntilMillis, millis);
    }
}
