package kakt.jms.artemis;

import jakarta.jms.Destination;
import org.apache.activemq.artemis.jms.client.ActiveMQDestination;

/**
 * Destinations that a producer does not check before its first send. For that check Artemis looks at every queue that it
 * has, which is slow among thousands of sources.
 */
public final class Unchecked {
    private Unchecked() {}

    /** What is sent there is lost if the topic does not exist. */
    public static Destination topic(String name) {
        return found(ActiveMQDestination.createTopic(name));
    }

    /** For a destination that is known to exist. */
    public static Destination found(Destination destination) {
        ((ActiveMQDestination) destination).setCreated(true);
        return destination;
    }
}
