package kakt.server.turn;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ContextService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.util.concurrent.atomic.AtomicLong;
import kakt.jms.broker.Broker;
import kakt.jms.broker.Line;
import kakt.server.hub.Busways;
import kakt.server.link.Links;
import kakt.server.link.Retries;
import kakt.server.queue.Errands;

/**
 * Reads an external broker's queues, in place of the message-driven beans. A shift lasts as long as one connection.
 * What happened at the broker between two is not known, so each begins as the server does after a restart. That waits
 * for the last turn of the shift before, which may be retrying a commit.
 */
@ApplicationScoped
class Shifts {
    private final AtomicLong latest = new AtomicLong();
    private volatile long working;

    @Resource
    private ContextService contexts;

    @Inject
    private Links links;

    @Inject
    private Errands errands;

    @Inject
    private Duties duties;

    @Inject
    private Retries retries;

    @Inject
    private Turns turns;

    @Inject
    private Busways busways;

    /** Does not wait for the aggregator, which may itself be waiting for a connection. */
    void begin(Line line, Broker broker) {
        long shift = latest.incrementAndGet();
        links.use(broker, line.connection());
        errands.replaceLostTickets();
        // The first message sets the shift to work, and the queue may be empty.
        errands.post(turn -> {});
        line.listen(inContainer(message -> take(message, shift)), inContainer(busways::receive));
    }

    boolean isWorking() {
        return working == latest.get();
    }

    private synchronized void take(Message message, long shift) {
        if (shift == latest.get() && shift != working) {
            retries.run("take up the work", duties::takeUp);
            working = shift;
        }
        // A message of an earlier connection was never acknowledged, so it comes again.
        if (shift == latest.get()) {
            turns.take(message);
        }
    }

    private MessageListener inContainer(MessageListener listener) {
        return contexts.createContextualProxy(listener, MessageListener.class);
    }
}
