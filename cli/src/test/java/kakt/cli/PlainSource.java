package kakt.cli;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** A publisher that knows only JMS, on one connection that it never mends. */
final class PlainSource implements AutoCloseable {
    private final ActiveMQConnectionFactory factory;
    private final JMSContext jms;
    private final String name;

    PlainSource(String url, String name, String password) {
        this.name = name;
        factory = new ActiveMQConnectionFactory(url);
        try {
            jms = factory.createContext(name, password);
        } catch (JMSRuntimeException e) {
            factory.close();
            throw e;
        }
    }

    void send(String item, double value) {
        sendTo("kakt.in." + name, item, value);
    }

    void sendTo(String queue, String item, double value) {
        jms.createProducer()
                .setProperty("item", item)
                .setProperty("value", value)
                .send(jms.createQueue(queue), "");
    }

    @Override
    public void close() {
        factory.close();
    }
}
