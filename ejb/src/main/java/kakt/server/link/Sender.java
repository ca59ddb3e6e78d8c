package kakt.server.link;

import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.HashMap;
import java.util.Map;
import kakt.jms.broker.BrokerException;

/** One JMS session that any thread may send on. A failure is a {@link BrokerException}. */
public final class Sender implements AutoCloseable {
    /** Makes the message to send. */
    public interface Draft {
        Message write(Session session) throws JMSException;
    }

    private interface Lookup {
        Destination find(String name) throws JMSException;
    }

    private final Session session;
    private final Map<String, Destination> destinations = new HashMap<>();
    private final MessageProducer producer;

    Sender(Session session) {
        this.session = session;
        try {
            producer = session.createProducer(null);
            producer.setDisableMessageID(true);
        } catch (JMSException e) {
            throw new BrokerException("open a producer", e);
        }
    }

    public void toQueue(String name, int deliveryMode, Draft draft) {
        send(name, session::createQueue, deliveryMode, draft);
    }

    public void toTopic(String name, int deliveryMode, Draft draft) {
        send(name, session::createTopic, deliveryMode, draft);
    }

    /** Returns once the broker has stored what was sent. */
    public synchronized void commit() {
        try {
            session.commit();
        } catch (JMSException e) {
            throw new BrokerException("commit", e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            session.close();
        } catch (JMSException e) {
            throw new BrokerException("close a session", e);
        }
    }

    private synchronized void send(String name, Lookup lookup, int deliveryMode, Draft draft) {
        try {
            Destination destination = destinations.get(name);
            if (destination == null) {
                destination = lookup.find(name);
                destinations.put(name, destination);
            }
            producer.send(
                    destination,
                    draft.write(session),
                    deliveryMode,
                    Message.DEFAULT_PRIORITY,
                    Message.DEFAULT_TIME_TO_LIVE);
        } catch (JMSException e) {
            throw new BrokerException("take a message for " + name, e);
        }
    }
}
