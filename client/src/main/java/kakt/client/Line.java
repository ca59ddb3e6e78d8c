package kakt.client;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.wire.Frame;
import kakt.jms.Destinations;
import kakt.jms.codec.Codec;
import kakt.jms.codec.MalformedMessageException;
import org.jspecify.annotations.Nullable;

/** One JMS connection, from its opening to its first failure. The {@link Link}'s lock guards it. */
final class Line {
    private static final Logger LOG = System.getLogger(Link.class.getName());

    private final Connection connection;
    private final Session sending;
    private final Map<Outbox, Ends> attached = new HashMap<>();
    private volatile @Nullable JMSException failure;

    private record Ends(MessageProducer frames, Session orders) {}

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
        MessageProducer frames = sending.createProducer(sending.createQueue(Destinations.inbound(outbox.source())));
        frames.setDisableMessageID(true);
        Session orders = connection.createSession(Session.DUPS_OK_ACKNOWLEDGE);
        orders.createConsumer(orders.createTopic(Destinations.outbound(outbox.source())))
                .setMessageListener(message -> deliver(message, outbox));
        attached.put(outbox, new Ends(frames, orders));
        outbox.goOnline();
    }

    void detach(Outbox outbox) throws JMSException {
        Ends ends = attached.remove(outbox);
        if (ends != null) {
            ends.frames().close();
            ends.orders().close();
        }
    }

    /**
     * Sends each source's waiting frames as one message, and all in one commit. Frames pile up while the commit waits
     * for the disk, so batches grow with the load and an idle source waits for nothing.
     */
    void sendWaiting() throws JMSException {
        JMSException broken = failure;
        if (broken != null) {
            throw broken;
        }
        long nowNanos = System.nanoTime();
        boolean sent = false;
        for (Map.Entry<Outbox, Ends> source : attached.entrySet()) {
            List<Frame> frames = source.getKey().take(nowNanos);
            if (!frames.isEmpty()) {
                source.getValue().frames().send(Codec.FRAMES.write(sending.createBytesMessage(), frames));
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
