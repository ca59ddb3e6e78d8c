package kakt.server.turn;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import kakt.engine.Event;
import kakt.server.queue.Errands;
import kakt.server.queue.Turn;

/** Decides when the timer is set and when it yields a tick, so that at most one tick is on the queue. */
@ApplicationScoped
public class Ticks {
    private static final long NEVER = Long.MAX_VALUE;

    /** When the next tick is due. It stays in the past while that tick is on the queue, so no timer is set then. */
    private volatile long dueAtMillis = NEVER;

    private boolean onQueue;

    @Inject
    private TickTimer timer;

    @Inject
    private Errands errands;

    /** Cheap unless the deadline is earlier than the one that stands. */
    public void wantAt(long deadlineMillis) {
        if (deadlineMillis < dueAtMillis) {
            bringForward(deadlineMillis);
        }
    }

    /** Ignores a timer that an earlier deadline has replaced. */
    public synchronized void rang(long deadlineMillis) {
        if (deadlineMillis == dueAtMillis && !onQueue) {
            errands.post(this::tick);
            onQueue = true;
        }
    }

    private synchronized void bringForward(long deadlineMillis) {
        if (!onQueue) {
            timer.ringAt(deadlineMillis);
            dueAtMillis = deadlineMillis;
        }
    }

    private void tick(Turn turn) {
        synchronized (this) {
            onQueue = false;
            dueAtMillis = NEVER;
        }
        turn.accept(new Event.Tick(turn.lagMillis()));
    }
}
