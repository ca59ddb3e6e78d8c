package kakt.cli;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import kakt.cli.server.Target;
import kakt.client.Connections;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import kakt.jms.Destinations;

/** A durable subscriber to the alert topic, which comes back whenever it is cut off. */
final class Subscriber implements AutoCloseable {
    private static final String NAME = "subscriber";
    private static final long PAUSE_MILLIS = 300;

    private final List<Alert> heard = Collections.synchronizedList(new ArrayList<>());
    private final Thread thread = new Thread(this::run);
    private final Target target;
    private volatile boolean closed;

    Subscriber(Target target) throws JMSException {
        this.target = target;
        try (Connection connection = connect()) {
            subscribe(connection.createSession());
        }
        thread.setDaemon(true);
        thread.start();
    }

    /** Without exact repeats. */
    List<Alert> firstHeard() {
        return List.copyOf(heard).stream().distinct().toList();
    }

    @Override
    public void close() throws InterruptedException, JMSException {
        closed = true;
        thread.join();
        try (Connection connection = connect()) {
            connection.createSession().unsubscribe(NAME);
        }
    }

    private void run() {
        while (!closed) {
            try (Connection connection = connect()) {
                listen(subscribe(connection.createSession(Session.CLIENT_ACKNOWLEDGE)));
            } catch (JMSException cutOff) {
                LockSupport.parkNanos(PAUSE_MILLIS * 1_000_000);
            }
        }
    }

    private void listen(MessageConsumer alerts) throws JMSException {
        while (!closed) {
            Message message = alerts.receive(PAUSE_MILLIS);
            if (message != null) {
                heard.add(Json.read(message.getBody(String.class), Alert.class));
                message.acknowledge();
            }
        }
    }

    private Connection connect() throws JMSException {
        return Connections.open(target.brokerUrl(), target.user(), target.password());
    }

    private static MessageConsumer subscribe(Session session) throws JMSException {
        return session.createSharedDurableConsumer(session.createTopic(Destinations.ALERTS), NAME);
    }
}
