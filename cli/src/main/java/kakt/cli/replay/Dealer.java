package kakt.cli.replay;

import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import java.util.LinkedHashMap;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.traces.replay.StampSink;

/** Deals each time stamp's values out to the sources that own them. */
final class Dealer implements StampSink {
    private final Map<String, String> owners;
    private final Publisher publisher;
    private long lastMs;

    Dealer(Map<String, String> owners, Publisher publisher) {
        this.owners = owners;
        this.publisher = publisher;
    }

    @Override
    public void stamp(long timeMs, Map<String, Decimal> values) {
        Map<String, Map<String, Decimal>> dealt = new LinkedHashMap<>();
        values.forEach((item, value) -> dealt.computeIfAbsent(owners.get(item), source -> new LinkedHashMap<>())
                .put(item, value));
        lastMs = timeMs;
        try {
            publisher.publish(timeMs, dealt);
        } catch (JMSException e) {
            throw cutOff(e);
        }
    }

    @Override
    public void passed(long timeMs) {
        try {
            publisher.pass(timeMs);
        } catch (JMSException e) {
            throw cutOff(e);
        }
    }

    long lastMs() {
        return lastMs;
    }

    private static JMSRuntimeException cutOff(JMSException cause) {
        return new JMSRuntimeException("the replay was cut off: " + cause.getMessage(), null, cause);
    }
}
