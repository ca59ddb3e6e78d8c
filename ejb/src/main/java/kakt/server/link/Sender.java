package kakt.server.link;

import jakarta.jms.Connection;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import kakt.jms.artemis.Unchecked;
import kakt.jms.broker.BrokerException;
import org.jspecify.annotations.Nullable;

/**
 * One JMS session that any thread may send on. It moves to a new connection when there is one, but never in the middle
 * of a transaction. A failure is a {@link BrokerException}.
 */
public final class Sender implements AutoCloseable {
    /** Makes the message to send. */
    public interface Draft {
        Message write(Session session) throws JMSException;
    }

    private interface Lookup {
        Destination find(Session session, String name) throws JMSException;
    }

    private record Opened(
            Connection connection, Session session, MessageProducer producer, Map<String, Destination> destinations) {}

    private final Supplier<Connection> connections;
    private final int mode;
    private @Nullable Opened opened;
    private boolean awaitsCommit;

    Sender(Supplier<Connection> connections, int mode) {
        this.connections = connections;
        this.mode = mode;
    }

    public void toQueue(String name, int deliveryMode, Draft draft) {
        send(name, (session, queue) -> Unchecked.found(session.createQueue(queue)), deliveryMode, draft);
    }

    public void toTopic(String name, int deliveryMode, Draft draft) {
        send(name, Session::createTopic, deliveryMode, draft);
    }

    /** Sends what may be lost, as it is if there is no such topic. */
    public void offer(String topic, Draft draft) {
        send(topic, (session, name) -> Unchecked.topic(name), DeliveryMode.NON_PERSISTENT, draft);
    }

    /** Returns once the broker has stored what was sent. */
    public synchronized void commit() {
        try {
            open().session().commit();
            awaitsCommit = false;
        } catch (JMSException e) {
            throw new BrokerException("commit", e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (opened != null) {
                opened.session().close();
            }
        } catch (JMSException e) {
            throw new BrokerException("close a session", e);
        }
    }

    private synchronized void send(String name, Lookup lookup, int deliveryMode, Draft draft) {
        try {
            Opened way = open();
            Destination destination = way.destinations().get(name);
            if (destination == null) {
                destination = lookup.find(way.session(), name);
                way.destinations().put(name, destination);
            }
            awaitsCommit = mode == Session.SESSION_TRANSACTED;
            way.producer()
                    .send(
                            destination,
                            draft.write(way.session()),
                            deliveryMode,
                            Message.DEFAULT_PRIORITY,
                            Message.DEFAULT_TIME_TO_LIVE);
        } catch (JMSException e) {
            throw new BrokerException("take a message for " + name, e);
        }
    }

    private Opened open() throws JMSException {
        Connection present = connections.get();
        if (opened == null || (!awaitsCommit && !opened.connection().equals(present))) {
            Session session = present.createSession(mode);
            MessageProducer producer = session.createProducer(null);
            producer.setDisableMessageID(true);
            opened = new Opened(present, session, producer, new HashMap<>());
        }
        return opened;
    }
}
