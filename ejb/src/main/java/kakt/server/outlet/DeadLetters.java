package kakt.server.outlet;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import kakt.format.Json;
import kakt.jms.Destinations;
import kakt.jms.broker.Stamps;
import kakt.jms.codec.Codec;
import kakt.jms.plain.Bodies;
import kakt.jms.plain.PlainUpdate;
import kakt.server.link.Links;
import kakt.server.link.Sender;
import kakt.server.metrics.Meters;
import org.jspecify.annotations.Nullable;

/** The queue of refused messages, each a JSON text with the reason. */
@ApplicationScoped
public class DeadLetters {
    private static final int LONGEST_TEXT = 1000;

    /** The source is null for an operator's replay command, and for an alert. */
    public record Letter(Instant time, @Nullable String source, String reason, String message) {}

    @Inject
    private Meters meters;

    @Inject
    private Links links;

    private Sender sender;

    @PostConstruct
    void connect() {
        sender = links.sender();
    }

    public void add(Message refused, String reason) throws JMSException {
        add(new Letter(
                Instant.ofEpochMilli(refused.getLongProperty(Stamps.ARRIVED_AT)),
                refused.getStringProperty(Stamps.SOURCE),
                cut(reason),
                cut(describe(refused))));
    }

    /** An alert that a receiver would not take. */
    public void addAlert(String json, String reason) {
        add(new Letter(Instant.now(), null, cut(reason), cut(json)));
    }

    private void add(Letter letter) {
        meters.refused();
        sender.toQueue(
                Destinations.DEAD_LETTERS,
                DeliveryMode.PERSISTENT,
                session -> session.createTextMessage(Json.write(letter)));
    }

    /** The JSON of the latest letters, oldest first. */
    public List<String> latest() {
        return links.browse(Destinations.DEAD_LETTERS);
    }

    private static String describe(Message message) throws JMSException {
        List<String> parts = new ArrayList<>();
        for (String name : List.of(Codec.PROPERTY, PlainUpdate.ITEM, PlainUpdate.VALUE, PlainUpdate.TIME)) {
            if (message.propertyExists(name)) {
                parts.add(name + "=" + message.getObjectProperty(name));
            }
        }
        if (!message.propertyExists(Codec.PROPERTY)) {
            Bodies.text(message).ifPresent(parts::add);
        }
        return String.join(" ", parts);
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }
}
