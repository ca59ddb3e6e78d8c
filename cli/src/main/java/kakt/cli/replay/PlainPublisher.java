package kakt.cli.replay;

import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.engine.Decimal;
import kakt.format.Json;
import kakt.jms.Destinations;

/** Sends every row as a client with no Kakt code would. Nothing flows back to it, so it need not wait at barriers. */
final class PlainPublisher implements Publisher {
    private final Barriers barriers;
    private final boolean lockstep;
    private final boolean anyQueryWaits;
    private final Map<String, MessageProducer> producers = new HashMap<>();
    private long passedMs = Long.MAX_VALUE;

    PlainPublisher(Barriers barriers, List<String> sources, boolean lockstep, boolean anyQueryWaits)
            throws JMSException {
        this.barriers = barriers;
        this.lockstep = lockstep;
        this.anyQueryWaits = anyQueryWaits;
        for (String source : sources) {
            MessageProducer producer = barriers.producer(Destinations.inbound(source));
            producer.setDeliveryMode(DeliveryMode.PERSISTENT);
            producers.put(source, producer);
        }
    }

    @Override
    public void publish(long timeMs, Map<String, Map<String, Decimal>> values) throws JMSException {
        if (timeMs < 0) {
            throw new IllegalArgumentException("a plain message cannot carry a time before 1970; leave out --plain");
        }
        if (lockstep && anyQueryWaits && passedMs < timeMs - 1) {
            // A 'for' that fell due since the last stamp must fire before this one can end it.
            pass(timeMs - 1);
        }
        for (Map.Entry<String, Map<String, Decimal>> source : values.entrySet()) {
            Objects.requireNonNull(producers.get(source.getKey())).send(message(timeMs, source.getValue()));
        }
        if (lockstep) {
            pass(timeMs);
        }
    }

    @Override
    public void pass(long timeMs) throws JMSException {
        barriers.post(timeMs);
        passedMs = timeMs;
    }

    @Override
    public void settle(long timeMs) throws JMSException {
        barriers.ask(timeMs);
    }

    @Override
    public void leave(long timeMs) {}

    private Message message(long timeMs, Map<String, Decimal> values) throws JMSException {
        if (values.size() > 1) {
            return barriers.session().createTextMessage(Json.write(Map.of("time", timeMs, "values", values)));
        }
        Map.Entry<String, Decimal> only = values.entrySet().iterator().next();
        Decimal value = only.getValue();
        Message message = barriers.session().createMessage();
        message.setStringProperty("item", only.getKey());
        message.setObjectProperty("value", value.fitsDouble() ? (Object) value.doubleValue() : value.toString());
        message.setLongProperty("time", timeMs);
        return message;
    }
}
