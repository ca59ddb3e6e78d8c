package kakt.jms.artemis;

import static java.util.Comparator.comparingLong;
import static java.util.function.BinaryOperator.maxBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import kakt.engine.Decimal;
import kakt.engine.Event.Published;
import kakt.jms.Destinations;
import kakt.jms.broker.Stamps;
import kakt.jms.plain.PlainUpdate;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/**
 * Reads and adds to the sources' last values. An item has up to two entries: its last single value, put there by the
 * broker, and its last value from a JSON body, put there by the server, which may be running behind.
 */
final class LastValueQueues {
    /** No escaped name holds a colon, so these keys meet none of the gate's. */
    private static final String FROM_BODY = "body:";

    private static final String NO_VALUE = "none:";

    private final ClientSession reading;
    private final ClientSession writing;
    private final ClientProducer producer;

    /** The second session is transacted. */
    LastValueQueues(ClientSession reading, ClientSession writing) throws ActiveMQException {
        this.reading = reading.start();
        this.writing = writing;
        producer = writing.createProducer();
    }

    List<Published> read(String source) throws ActiveMQException {
        Map<String, Published> newest = new HashMap<>();
        synchronized (reading) {
            try (ClientConsumer browser =
                    reading.createConsumer(Layout.lastValues(source), Stamps.KEY + " <> '" + NO_VALUE + "'", true)) {
                for (Message entry = browser.receiveImmediate(); entry != null; entry = browser.receiveImmediate()) {
                    Published value = published(source, entry);
                    value.values()
                            .keySet()
                            .forEach(item -> newest.merge(item, value, maxBy(comparingLong(Published::id))));
                }
            }
        }
        Map<Long, Published> messages = new TreeMap<>();
        newest.values().forEach(value -> messages.merge(value.id(), value, LastValueQueues::together));
        return List.copyOf(messages.values());
    }

    /** The entries lack the stamp of a source, so no selector lets them through. */
    void keep(List<Published> messages) throws ActiveMQException {
        Set<Map.Entry<String, String>> written = new HashSet<>();
        synchronized (writing) {
            for (int i = messages.size() - 1; i >= 0; i--) {
                Published message = messages.get(i);
                for (Map.Entry<String, Decimal> value : message.values().entrySet()) {
                    if (written.add(Map.entry(message.source(), value.getKey()))) {
                        producer.send(
                                Layout.lastValues(message.source()), entry(message, value.getKey(), value.getValue()));
                    }
                }
            }
            writing.commit();
        }
    }

    /**
     * A value shows in its queue only once it is on disk. The journal writes in order, so when this returns, those that
     * an earlier selector hid are there to be read.
     */
    void awaitDisk(String source) throws ActiveMQException {
        synchronized (writing) {
            producer.send(
                    Layout.lastValues(source), writing.createMessage(true).putStringProperty(Stamps.KEY, NO_VALUE));
            writing.commit();
        }
    }

    private Message entry(Published message, String item, Decimal value) {
        Message entry = writing.createMessage(true)
                .putStringProperty(Stamps.KEY, FROM_BODY + Destinations.escape(item))
                .putLongProperty(Stamps.SEQUENCE, message.id())
                .putLongProperty(Stamps.ARRIVED_AT, message.arrivedAtMillis())
                .putStringProperty(PlainUpdate.ITEM, item)
                .putObjectProperty(PlainUpdate.VALUE, PlainUpdate.property(value));
        Long timeMillis = message.timeMillis();
        return timeMillis == null ? entry : entry.putLongProperty(PlainUpdate.TIME, timeMillis);
    }

    private static Published published(String source, Message entry) {
        return PlainUpdate.ofProperties(
                        entry.getObjectProperty(PlainUpdate.ITEM),
                        entry.getObjectProperty(PlainUpdate.VALUE),
                        entry.getObjectProperty(PlainUpdate.TIME))
                .published(source, entry.getLongProperty(Stamps.SEQUENCE), entry.getLongProperty(Stamps.ARRIVED_AT));
    }

    private static Published together(Published one, Published other) {
        Map<String, Decimal> values = new HashMap<>(one.values());
        values.putAll(other.values());
        return new Published(one.source(), one.id(), one.timeMillis(), one.arrivedAtMillis(), values);
    }
}
