package kakt.client;

import jakarta.jms.Connection;
import jakarta.jms.InvalidDestinationException;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityException;
import jakarta.jms.JMSSecurityRuntimeException;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** How Kakt's own programs connect to its broker. Nothing else in this library knows that the broker is Artemis. */
public final class Connections {
    private static final long PING_MILLIS = 5_000;
    private static final long GIVE_UP_MILLIS = 30_000;

    private Connections() {}

    /** Opens and starts a connection. Sends do not wait for the broker unless they are committed. */
    public static Connection open(String url, String user, String password) throws JMSException {
        ActiveMQConnectionFactory factory = factory(url);
        factory.setUseTopologyForLoadBalancing(false);
        factory.setClientFailureCheckPeriod(PING_MILLIS);
        factory.setConnectionTTL(GIVE_UP_MILLIS);
        factory.setBlockOnDurableSend(false);
        factory.setProducerWindowSize(-1);
        Connection connection = factory.createConnection(user, password);
        connection.start();
        return connection;
    }

    /** Says in a user's words why a call to the broker failed. */
    public static JMSRuntimeException explain(String url, JMSException failure) {
        String broker = "the broker at " + withoutOptions(url);
        if (failure instanceof JMSSecurityException) {
            return new JMSSecurityRuntimeException(broker + " refused the name or the password", null, failure);
        }
        if (failure instanceof InvalidDestinationException) {
            return new JMSRuntimeException(broker + " has no such source: " + failure.getMessage(), null, failure);
        }
        return new JMSRuntimeException("cannot reach " + broker + ": " + failure.getMessage(), null, failure);
    }

    private static ActiveMQConnectionFactory factory(String url) {
        try {
            return new ActiveMQConnectionFactory(url);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "'" + withoutOptions(url) + "' is not a broker's URL such as tcp://127.0.0.1:61616", e);
        }
    }

    /** Options may hold a key store's password. */
    private static String withoutOptions(String url) {
        return url.replaceFirst("[?;].*", "");
    }
}
