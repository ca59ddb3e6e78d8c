package kakt.bench.peer;

import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import jakarta.jms.Topic;
import kakt.jms.Destinations;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** Puts persistent alerts on the topic, through a session that stays open and does not wait for the disk. */
final class Announcer implements AutoCloseable {
    static final String BROKER = "java:/jms/kakt";

    private final JMSContext jms;
    private final JMSProducer producer;
    private final Topic topic;

    Announcer(ConnectionFactory broker) {
        // WildFly's factory would put "jms.topic." and "jms.queue." before every name.
        if (broker instanceof ActiveMQConnectionFactory factory && factory.isEnable1xPrefixes()) {
            factory.setEnable1xPrefixes(false);
        }
        jms = broker.createContext();
        producer = jms.createProducer();
        topic = jms.createTopic(Destinations.ALERTS);
    }

    void announce(String query, boolean firing, long timeMillis) {
        producer.send(topic, Mail.alert(query, firing, timeMillis));
    }

    @Override
    public void close() {
        jms.close();
    }
}
