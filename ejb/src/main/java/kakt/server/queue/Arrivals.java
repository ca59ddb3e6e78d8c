package kakt.server.queue;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.List;
import kakt.engine.Event;
import kakt.jms.broker.Stamps;
import kakt.jms.codec.Codec;
import kakt.jms.plain.Bodies;
import kakt.jms.plain.PlainUpdate;

/** Reads the messages that came from outside. Whatever cannot be read is an {@link IllegalArgumentException}. */
public final class Arrivals {
    private Arrivals() {}

    public static List<Event> read(Message message) throws JMSException {
        if (message.propertyExists(Stamps.REFUSAL)) {
            throw new IllegalArgumentException(message.getStringProperty(Stamps.REFUSAL));
        }
        String source = message.getStringProperty(Stamps.SOURCE);
        if (source == null) {
            return List.of(Codec.REPLAY.read(message));
        }
        if (message.propertyExists(Codec.PROPERTY)) {
            return Codec.FRAMES.read(message).stream()
                    .<Event>map(frame -> new Event.FrameArrived(source, frame))
                    .toList();
        }
        return List.of(published(message));
    }

    /** Reads a plain publisher's message. */
    public static Event.Published published(Message message) throws JMSException {
        return plain(message)
                .published(
                        message.getStringProperty(Stamps.SOURCE),
                        message.getLongProperty(Stamps.SEQUENCE),
                        message.getLongProperty(Stamps.ARRIVED_AT));
    }

    private static PlainUpdate plain(Message message) throws JMSException {
        Object item = message.getObjectProperty(PlainUpdate.ITEM);
        Object value = message.getObjectProperty(PlainUpdate.VALUE);
        if (item != null || value != null) {
            return PlainUpdate.ofProperties(item, value, message.getObjectProperty(PlainUpdate.TIME));
        }
        return JsonBody.read(Bodies.text(message)
                .orElseThrow(() -> new IllegalArgumentException(
                        "the message has neither the properties item and value nor a JSON body")));
    }
}
