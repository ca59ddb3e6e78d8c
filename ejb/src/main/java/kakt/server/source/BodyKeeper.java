package kakt.server.source;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.engine.Event;
import kakt.jms.Destinations;
import kakt.jms.broker.BrokerException;
import kakt.server.link.Lane;
import kakt.server.link.Links;
import kakt.server.queue.Arrivals;

/**
 * Turns JSON bodies into last values, which the broker can do by itself only for single ones. It works from the
 * broker's own copy of each body, so the aggregator never waits for the disk and a crash loses none.
 */
@ApplicationScoped
public class BodyKeeper {
    private static final Logger LOG = Logger.getLogger(BodyKeeper.class.getName());
    private static final int VALUES_IN_A_BATCH = 20_000;

    /** Of the values that an item has in this time, only the last is written. */
    private static final Duration GATHERING = Duration.ofMillis(200);

    private final AtomicBoolean woken = new AtomicBoolean();

    private KeptItems kept;

    @Inject
    private Links links;

    @Inject
    private Lane lane;

    @PostConstruct
    void begin() {
        kept = new KeptItems(source -> links.broker().lastValues(source));
    }

    /** Says that a copy may be waiting. */
    public void wake() {
        if (woken.compareAndSet(false, true)) {
            lane.addAfter(GATHERING, "keep the values of JSON bodies", () -> {
                woken.set(false);
                catchUp();
            });
        }
    }

    /** Returns when every body that the broker has taken so far shows in the last values. */
    public synchronized void catchUp() {
        try (Session session = links.transactedSession();
                MessageConsumer copies = session.createConsumer(session.createQueue(Destinations.BODIES))) {
            boolean more = true;
            while (more) {
                List<Event.Published> batch = new ArrayList<>();
                more = fill(batch, copies);
                links.broker().keep(batch.stream().map(kept::admit).toList());
                session.commit();
            }
        } catch (JMSException e) {
            throw new BrokerException("deliver the copies of JSON bodies", e);
        }
    }

    synchronized void forget(String source) {
        kept.forget(source);
    }

    /** Returns whether the batch is full. */
    private static boolean fill(List<Event.Published> batch, MessageConsumer copies) throws JMSException {
        int values = 0;
        while (values < VALUES_IN_A_BATCH) {
            Message copy = copies.receiveNoWait();
            if (copy == null) {
                return false;
            }
            Optional<Event.Published> body = read(copy);
            body.ifPresent(batch::add);
            values += body.map(published -> published.values().size()).orElse(1);
        }
        return true;
    }

    private static Optional<Event.Published> read(Message copy) {
        try {
            return Optional.of(Arrivals.published(copy));
        } catch (JMSException | RuntimeException e) {
            LOG.log(Level.FINE, "A copy cannot be read; its original goes to the dead letters", e);
            return Optional.empty();
        }
    }
}
