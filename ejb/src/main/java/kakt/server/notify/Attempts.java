package kakt.server.notify;

import java.time.Instant;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.engine.notify.Receiver;
import kakt.server.notify.ReceiverStatus.State;
import org.jspecify.annotations.Nullable;

/** How the calls to one receiver have gone, and so when the next may be made. Thread-safe. */
final class Attempts {
    private static final Logger LOG = Logger.getLogger(Attempts.class.getName());
    private static final long FIRST_PAUSE_MILLIS = 500;
    private static final long LONGEST_PAUSE_MILLIS = 30_000;
    private static final int REFUSALS_BEFORE_A_DETOUR = 3;

    private int refusalsInARow;
    private Post.Receipt last = Post.Receipt.TAKEN;
    private @Nullable Instant lastDelivered;
    private @Nullable Instant failingSince;
    private long pauseMillis = FIRST_PAUSE_MILLIS;
    private Instant pausedUntil = Instant.MIN;

    synchronized boolean allowOneAt(Instant now) {
        return !now.isBefore(pausedUntil);
    }

    /** Whether the alert at the head of the outbox may be one that the receiver will never take. */
    synchronized boolean callForADetour() {
        return refusalsInARow >= REFUSALS_BEFORE_A_DETOUR;
    }

    /** There is reason to think that the receiver has been mended. */
    synchronized void resume() {
        pauseMillis = FIRST_PAUSE_MILLIS;
        pausedUntil = Instant.MIN;
    }

    synchronized void note(Receiver receiver, Post.Receipt receipt, Instant now) {
        if (!Objects.equals(receipt.failure(), last.failure())) {
            LOG.log(receipt.failure() == null ? Level.INFO : Level.WARNING, "The receiver {0} {1}", new Object[] {
                receiver.name(), receipt.failure() == null ? "is back" : "failed: " + receipt.failure()
            });
        }
        last = receipt;
        refusalsInARow = receipt.blamesParcel() ? refusalsInARow + 1 : 0;
        if (receipt.failure() == null) {
            lastDelivered = now;
            failingSince = null;
            resume();
        } else {
            failingSince = Objects.requireNonNullElse(failingSince, now);
            pausedUntil =
                    receipt.gone() ? Instant.MAX : now.plusMillis(Math.max(pauseMillis, receipt.retryAfterMillis()));
            pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
        }
    }

    synchronized ReceiverStatus status(Receiver receiver, long waiting) {
        State state = last.failure() == null ? State.OK : last.gone() ? State.GONE : State.FAILING;
        return new ReceiverStatus(
                receiver.name(),
                receiver.kind(),
                receiver.match(),
                state,
                waiting,
                lastDelivered,
                failingSince,
                last.failure());
    }
}
