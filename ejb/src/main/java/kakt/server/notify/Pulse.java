package kakt.server.notify;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.concurrent.atomic.AtomicBoolean;
import kakt.engine.Event;
import kakt.jms.broker.BrokerException;
import kakt.server.queue.Errands;

/** Finds out whether the aggregator takes its turns, by sending a tick through its queue. Any thread may ask. */
@ApplicationScoped
public class Pulse {
    private static final long MOST_LAG_MILLIS = 10_000;

    private final AtomicBoolean onQueue = new AtomicBoolean();

    /** When the latest tick that the aggregator has dealt with joined the queue. */
    private volatile long provenAtMillis = Long.MIN_VALUE;

    @Inject
    private Errands errands;

    /** Whether a recent tick, sent no earlier than the given time, has come through. If not, it sends one. */
    boolean beatSince(long millis, Runnable whenItComesThrough) {
        boolean proven = provenAtMillis >= Math.max(millis, System.currentTimeMillis() - MOST_LAG_MILLIS);
        if (!proven && !onQueue.get()) {
            probe(whenItComesThrough);
        }
        return proven;
    }

    private void probe(Runnable then) {
        long sentAtMillis = System.currentTimeMillis();
        onQueue.set(true);
        try {
            errands.post(turn -> {
                onQueue.set(false);
                turn.accept(new Event.Tick(turn.lagMillis()));
                provenAtMillis = sentAtMillis;
                then.run();
            });
        } catch (BrokerException e) {
            onQueue.set(false);
            throw e;
        }
    }
}
