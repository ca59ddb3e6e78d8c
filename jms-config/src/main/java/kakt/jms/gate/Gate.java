package kakt.jms.gate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import kakt.jms.Destinations;
import kakt.jms.broker.Stamps;
import kakt.jms.plain.PlainUpdate;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.core.server.transformer.Transformer;
import org.jspecify.annotations.Nullable;

/**
 * Runs inside the broker on each message from outside, whatever its protocol. It puts the {@link Stamps} on, and takes
 * off whatever would let a message leave its place in the queue or suppress another's.
 *
 * <p>It reads a value as the aggregator will, so selectors and last values see only values that are good.
 * While the aggregator is behind, it holds senders back.
 */
public final class Gate implements Transformer {
    /** The setting that names the source, escaped as in its address. The replay gate has none. */
    public static final String SOURCE_SETTING = "source";

    private static final byte ORDINARY_PRIORITY = 4;
    private static final SimpleString SOURCE = SimpleString.of(Stamps.SOURCE);
    private static final SimpleString ARRIVED_AT = SimpleString.of(Stamps.ARRIVED_AT);
    private static final SimpleString SEQUENCE = SimpleString.of(Stamps.SEQUENCE);
    private static final SimpleString KEY = SimpleString.of(Stamps.KEY);
    private static final SimpleString NUMBER = SimpleString.of(Stamps.NUMBER);
    private static final SimpleString ITEM = SimpleString.of(PlainUpdate.ITEM);
    private static final SimpleString VALUE = SimpleString.of(PlainUpdate.VALUE);
    private static final SimpleString TIME = SimpleString.of(PlainUpdate.TIME);
    private static final List<SimpleString> REMOVED = List.of(
            SOURCE,
            KEY,
            NUMBER,
            Message.HDR_SCHEDULED_DELIVERY_TIME,
            Message.HDR_GROUP_ID,
            Message.HDR_LAST_VALUE_NAME,
            Message.HDR_DUPLICATE_DETECTION_ID,
            Message.HDR_BRIDGE_DUPLICATE_ID,
            Message.HDR_ROUTE_TO_IDS,
            Message.HDR_ROUTE_TO_ACK_IDS,
            Message.HDR_SCALEDOWN_TO_IDS);

    /** Past so many items, the server keeps a new one's last value, since it knows when to stop. */
    private static final int MOST_ITEMS_MARKED = 30_000;

    private static final Brake BRAKE = new Brake(new BacklogGauge());

    private final Set<String> marked = ConcurrentHashMap.newKeySet();
    private @Nullable SimpleString source;

    @Override
    public void init(Map<String, String> settings) {
        String escaped = settings.get(SOURCE_SETTING);
        source = escaped == null ? null : SimpleString.of(Destinations.unescape(escaped));
    }

    @Override
    public Message transform(Message sent) {
        awaitRoom(sent);
        Message message = Inspection.pass(sent);
        REMOVED.forEach(message::removeProperty);
        message.setPriority(ORDINARY_PRIORITY);
        message.setExpiration(0);
        message.putLongProperty(ARRIVED_AT, System.currentTimeMillis());
        message.putLongProperty(SEQUENCE, sent.getMessageID());
        if (source != null) {
            message.putStringProperty(SOURCE, source);
            singleValue(message).ifPresent(update -> markAsLastValue(message, update));
        }
        return message;
    }

    private static void awaitRoom(Message sent) {
        try {
            BRAKE.await(sent.getWholeMessageSize());
        } catch (IllegalStateException full) {
            Inspection.discard(sent);
            throw full;
        }
    }

    /** It will replace the item's value before it, so it has to outlive a crash as that one would have. */
    private void markAsLastValue(Message message, PlainUpdate update) {
        update.values().forEach((item, value) -> {
            if (marked.contains(item) || (marked.size() < MOST_ITEMS_MARKED && marked.add(item))) {
                message.putStringProperty(KEY, Destinations.escape(item));
                message.putDoubleProperty(NUMBER, value.doubleValue());
            }
        });
        message.setDurable(true);
    }

    /** A message that cannot be read goes on unmarked, and the aggregator gives the reason. */
    private static Optional<PlainUpdate> singleValue(Message message) {
        Object item = message.getObjectProperty(ITEM);
        if (item == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    PlainUpdate.ofProperties(item, message.getObjectProperty(VALUE), message.getObjectProperty(TIME)));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
