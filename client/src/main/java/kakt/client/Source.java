package kakt.client;

import jakarta.jms.JMSRuntimeException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.query.Names;
import kakt.jms.Destinations;

/**
 * Publishes one source's values. It holds the aggregator's windows, so most updates never leave the process.
 *
 * <pre>{@code
 * try (Source source = Source.connect("tcp://127.0.0.1:61616", "broker-a", password)) {
 *     source.update("AAPL", 187.2);
 * }
 * }</pre>
 *
 * <p>It is thread-safe. An update waits only if the broker is more than a thousand reports behind. While the connection
 * is down, each item's latest value is kept, and sent when the connection is back.
 *
 * <p>A NaN, an infinity or an empty item name is an {@link IllegalArgumentException}, and changes nothing.
 */
public final class Source implements AutoCloseable {
    private final Outbox outbox;
    private final Link link;
    private final Runnable release;

    Source(Outbox outbox, Link link, Runnable release) {
        this.outbox = outbox;
        this.link = link;
        this.release = release;
    }

    /**
     * Connects with the credentials that {@code kakt source add} printed. To trust a private CA, add its PEM file to the
     * URL: {@code tcp://kakt.example.org:61616?sslEnabled=true&ca=/etc/kakt/ca.pem}.
     *
     * @throws JMSRuntimeException if the broker cannot be reached now, or refuses the credentials
     */
    public static Source connect(String url, String name, String password) {
        Link link = Link.open(url, Destinations.user(name), password);
        try {
            return new Source(link.attach(name), link, link::close);
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }

    /** Sets an item's value as of now. A double means its shortest decimal, so 0.1 is one tenth. */
    public void update(String item, double value) {
        update(item, value, System.currentTimeMillis());
    }

    /** Sets an item's value as of a time in epoch milliseconds. It allocates nothing if the value is in its window. */
    public void update(String item, double value, long timeMillis) {
        outbox.update(item, value, timeMillis);
    }

    /** Sets an item's value as of now, with more digits than a double keeps. */
    public void update(String item, BigDecimal value) {
        update(Map.of(item, value));
    }

    /** Sets several values as of now. They land together: no alert comes from some of them alone. */
    public void update(Map<String, ? extends Number> values) {
        update(values, System.currentTimeMillis());
    }

    /** Sets several values that land together, as of a time in epoch milliseconds. */
    public void update(Map<String, ? extends Number> values, long timeMillis) {
        Map<String, Decimal> checked = new LinkedHashMap<>();
        values.forEach((item, value) -> checked.put(Names.check("item", item), decimal(value)));
        outbox.update(checked, timeMillis);
    }

    public boolean isConnected() {
        return outbox.isOnline();
    }

    /**
     * Returns when the broker has stored all that the updates so far called for.
     *
     * @throws JMSRuntimeException if the broker cannot be reached
     */
    public void flush() {
        link.flush(List.of(outbox));
    }

    /**
     * Sends the values that the aggregator does not have, and stops. The items stay at those values.
     *
     * @throws JMSRuntimeException if the broker cannot be reached, so that they were not sent
     */
    @Override
    public void close() {
        release.run();
    }

    private static Decimal decimal(Number value) {
        if (value instanceof Double binary) {
            return Decimal.of(binary.doubleValue());
        }
        return value instanceof BigDecimal exact ? Decimal.of(exact) : Decimal.parse(value.toString());
    }
}
