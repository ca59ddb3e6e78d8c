package kakt.client;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Queue;
import jakarta.jms.Session;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import kakt.engine.wire.Frame;
import kakt.jms.Destinations;
import kakt.jms.codec.Codec;
import kakt.jms.codec.MalformedMessageException;
import org.apache.activemq.artemis.jms.client.ActiveMQDestination;
import org.jspecify.annotations.Nullable;

/** One JMS connection, from its opening to its first failure. The {@link Link}'s lock guards it. */
final class Line {
    private static final Logger LOG = System.getLogger(Link.class.getName());

    private static final long OFFER_EVERY_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Connection connection;
    private final Session sending;
    private final Map<Outbox, Ends> attached = new HashMap<>();
    private volatile @Nullable JMSException failure;

    /** The sources that the broker would not take back, such as deleted ones. */
    private final Map<Outbox, JMSException> refused = new HashMap<>();

    private long lastOfferNanos = System.nanoTime();

    private record Ends(MessageProducer frames, Session session, MessageConsumer orders) {
        /** Deleting a source closes its consumer and tells nobody, but a closed consumer refuses every call. */
        void requireSubscribed() throws JMSException {
            orders.getMessageListener();
        }
    }

    Line(Connection connection, Runnable onFailure) throws JMSException {
        this.connection = connection;
        try {
            sending = connection.createSession(Session.SESSION_TRANSACTED);
            connection.setExceptionListener(cause -> {
                failure = cause;
                onFailure.run();
            });
        } catch (JMSException e) {
            connection.close();
            throw e;
        }
    }

    void attach(Outbox outbox) throws JMSException {
        Session session = connection.createSession(Session.DUPS_OK_ACKNOWLEDGE);
        try {
            Queue inbound = sending.createQueue(Destinations.inbound(outbox.source()));
            // Artemis checks a destination by a look at all its queues, so leave that to the consumer alone.
            ((ActiveMQDestination) inbound).setCreated(true);
            MessageConsumer orders =
                    session.createConsumer(ActiveMQDestination.createTopic(Destinations.outbound(outbox.source())));
            orders.setMessageListener(message -> deliver(message, outbox));
            MessageProducer frames = sending.createProducer(inbound);
            frames.setDisableMessageID(true);
            attached.put(outbox, new Ends(frames, session, orders));
        } catch (JMSException e) {
            session.close();
            throw e;
        }
        outbox.goOnline();
    }

    /** Attaches a source that an earlier line had. If the broker refuses it, the others go on without it. */
    void offer(Outbox outbox) {
        try {
            attach(outbox);
            if (refused.remove(outbox) != null) {
                LOG.log(Level.INFO, "Kakt source {0} is connected again", outbox.source());
            }
        } catch (JMSException e) {
            if (refused.put(outbox, e) == null) {
                LOG.log(
                        Level.WARNING,
                        "Kakt source {0} is refused, and goes on trying: {1}",
                        outbox.source(),
                        e.getMessage());
            }
        }
    }

    /** Offers the refused sources again, if it is time. */
    void offerAgain() {
        if (nanosUntilOffer() <= 0) {
            List.copyOf(refused.keySet()).forEach(this::offer);
            lastOfferNanos = System.nanoTime();
        }
    }

    long nanosUntilOffer() {
        return refused.isEmpty() ? Long.MAX_VALUE : OFFER_EVERY_NANOS - (System.nanoTime() - lastOfferNanos);
    }

    /** Why the broker does not have the values of one of these sources, if it refuses one. */
    Optional<JMSException> refusal(Collection<Outbox> outboxes) {
        return outboxes.stream().map(refused::get).filter(Objects::nonNull).findFirst();
    }

    void detach(Outbox outbox) throws JMSException {
        refused.remove(outbox);
        Ends ends = attached.remove(outbox);
        if (ends != null) {
            ends.frames().close();
            ends.session().close();
        }
    }

    /**
     * Sends each due source's waiting frames as one message, and all in one commit. Frames pile up while the commit waits
     * for the disk, so batches grow with the load and an idle source waits for nothing.
     */
    void sendWaiting(Agenda agenda) throws JMSException {
        JMSException broken = failure;
        if (broken != null) {
            throw broken;
        }
        long nowNanos = System.nanoTime();
        boolean sent = false;
        for (Outbox outbox : agenda.takeDue(nowNanos)) {
            Ends ends = attached.get(outbox);
            if (ends == null) {
                continue;
            }
            List<Frame> frames = outbox.take(nowNanos);
            agenda.planBeat(outbox, nowNanos);
            if (!frames.isEmpty()) {
                ends.requireSubscribed();
                ends.frames().send(Codec.FRAMES.write(sending.createBytesMessage(), frames));
                sent = true;
            }
        }
        if (sent) {
            sending.commit();
        }
    }

    void close() {
        attached.keySet().forEach(Outbox::goOffline);
        try {
            connection.close();
        } catch (JMSException e) {
            LOG.log(Level.DEBUG, "a failed connection did not close cleanly", e);
        }
    }

    /** An order that cannot be read is like a lost one: the source's next frame shows the aggregator the gap. */
    private static void deliver(Message message, Outbox outbox) {
        try {
            outbox.obey(Codec.ORDER.read(message));
        } catch (JMSException | MalformedMessageException e) {
            LOG.log(Level.WARNING, "Kakt source {0} cannot read an order: {1}", outbox.source(), e.getMessage());
        }
    }
}
