package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import kakt.cli.server.Api;
import kakt.cli.server.Target;
import kakt.client.Link;
import kakt.client.Source;
import kakt.format.QueryFile;
import kakt.jms.Destinations;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFile;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Measures the updates per second that each kind of publisher sustains. One thread plays a day of trades to and fro, a
 * source for each item. Four times a second it waits until the server has dealt with all that it sent, so no backlog grows.
 */
@ExtendWith(Served.Shared.class)
@EnabledIfSystemProperty(named = "kakt.measure", matches = "true", disabledReason = "a measurement")
class PublisherRatesIT {
    private static final String TRADES = "us4_trades_tick_20131008";
    private static final int WARM_UP_SECONDS = 6;
    private static final int MEASURED_SECONDS = 8;
    private static final long DRAIN_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Served served;
    private final List<String> items;
    private final List<Row> rows = new ArrayList<>();
    private final double[] latest;
    private long played;

    private record Row(int item, double value) {}

    private interface Publisher extends AutoCloseable {
        void update(int item, double value) throws JMSException;

        void flush() throws JMSException;

        @Override
        void close() throws JMSException;
    }

    PublisherRatesIT(Served served) {
        this.served = served;
        Trace trace = TraceFile.open(ReplayIT.trace(TRADES));
        items = trace.items();
        latest = new double[items.size()];
        trace.read((timeMs, item, value) -> rows.add(new Row(items.indexOf(item), value.doubleValue())));
    }

    @ParameterizedTest
    @CsvSource({"client, p50", "client, over", "plain-async, p50", "plain-async, over", "plain-blocking, p50"})
    void measure(String kind, String threshold) throws Exception {
        String file = ReplayIT.caseFile(TRADES + "-n4-" + threshold).replace("name: ", "name: " + kind + "-");
        served.apply(file);
        served.api().ensureSources(items);
        try (Publisher publisher = kind.equals("client") ? client() : plain(kind.equals("plain-blocking"))) {
            rate(publisher, WARM_UP_SECONDS);
            System.out.printf("%s, %s: %,.0f updates/s%n", kind, threshold, rate(publisher, MEASURED_SECONDS));
        }
        var query = QueryFile.parse(file).queries().get(0);
        BigDecimal sum = items.stream()
                .map(item -> query.items().get(item).multiply(BigDecimal.valueOf(latest[items.indexOf(item)])))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        served.awaitState(query.name(), sum.compareTo(query.when().threshold()) >= 0 ? "firing" : "ok");
        assertThat(served.api().deadLetters()).isEmpty();
    }

    private double rate(Publisher publisher, int seconds) throws Exception {
        Api api = served.api();
        long playedBefore = played;
        long startNanos = System.nanoTime();
        while (System.nanoTime() - startNanos < TimeUnit.SECONDS.toNanos(seconds)) {
            for (long endNanos = System.nanoTime() + DRAIN_EVERY_NANOS; System.nanoTime() - endNanos < 0; ) {
                playSome(publisher);
            }
            publisher.flush();
            // A status request takes its turn in the queue of updates.
            api.queries();
        }
        return (played - playedBefore) * 1e9 / (System.nanoTime() - startNanos);
    }

    private void playSome(Publisher publisher) throws JMSException {
        for (int count = 0; count < 50; count++, played++) {
            int place = (int) (played % (2L * rows.size()));
            Row row = rows.get(Math.min(place, 2 * rows.size() - 1 - place));
            publisher.update(row.item(), row.value());
            latest[row.item()] = row.value();
        }
    }

    private Publisher client() throws Exception {
        Target target = served.target();
        Link link = Link.open(target.brokerUrl(), target.user(), target.password());
        List<Source> sources = items.stream().map(link::source).toList();
        return new Publisher() {
            @Override
            public void update(int item, double value) {
                sources.get(item).update(items.get(item), value);
            }

            @Override
            public void flush() {
                link.flush();
            }

            @Override
            public void close() {
                link.close();
            }
        };
    }

    private Publisher plain(boolean blocking) throws Exception {
        Target target = served.target();
        var broker = new ActiveMQConnectionFactory(target.brokerUrl() + "?blockOnDurableSend=" + blocking);
        Connection connection = broker.createConnection(target.user(), target.password());
        Session session = connection.createSession();
        List<MessageProducer> producers = new ArrayList<>();
        for (String item : items) {
            producers.add(session.createProducer(session.createQueue(Destinations.inbound(item))));
        }
        return new Publisher() {
            @Override
            public void update(int item, double value) throws JMSException {
                Message message = session.createMessage();
                message.setStringProperty("item", items.get(item));
                message.setDoubleProperty("value", value);
                producers.get(item).send(message);
            }

            /** The broker answers a session's requests in order, after storing what came before. */
            @Override
            public void flush() throws JMSException {
                session.createConsumer(session.createTopic(Destinations.REPLAY_ANSWERS))
                        .close();
            }

            @Override
            public void close() throws JMSException {
                connection.close();
                broker.close();
            }
        };
    }
}
