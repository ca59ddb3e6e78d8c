package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kakt.engine.alert.Phase;
import kakt.jms.codec.Codec;
import kakt.server.admin.Administration.Credentials;
import org.apache.qpid.jms.JmsConnectionFactory;
import org.junit.jupiter.api.Test;

/** Publishers that know no windows: selectors, bad messages and other protocols. */
class PlainIT extends ServerTest {
    private static final String DISTANT = "queries: [{name: q, items: [A], when: sum >= 1000}]";

    /** Walks about 100, for as long as it takes the source's selector to narrow. */
    static void walkUntilFiltered(ServerTest test, String source, DoubleConsumer send) {
        var random = new Random(1);
        eventually(() -> {
            random.doubles(20, 99, 101).forEach(send);
            assertThat(test.source(source).filtered()).isTrue();
        });
    }

    @Test
    void withADistantThresholdTheSelectorHidesMostUpdatesAndALaterCrossingIsCaught() throws IOException {
        apply(DISTANT);
        PlainPublisher publisher = plain("s");
        Listener listener = closedLater(new Listener());
        walkUntilFiltered(this, "s", value -> publisher.send("A", value));
        long before = listener.messagesQueued();

        var random = new Random(2);
        double price = 100;
        for (int i = 0; i < 2000; i++) {
            price += random.nextGaussian() / 4;
            publisher.send("A", price);
        }

        assertThat(listener.messagesQueued() - before).isLessThan(200);
        assertThat(alerts()).isEmpty();
        publisher.send("A", 1000);
        expectAlerts(FIRING);
    }

    @Test
    void aHiddenValueCountsOnceTheThresholdComesNear() {
        apply(DISTANT);
        PlainPublisher publisher = plain("s");
        walkUntilFiltered(this, "s", value -> publisher.send("A", value));
        publisher.send("A", 101.5);

        apply(DISTANT.replace("1000", "101.5"));

        assertThat(expectAlerts(FIRING).get(0).low()).isEqualByComparingTo("101.5");
    }

    @Test
    void notANumberAndInfinityAreRefusedVisiblyAndAHugeValueLeavesNoTrace() {
        apply("queries: [{name: q, items: [A, B], when: sum > 0.3}]");
        PlainPublisher publisher = plain("s");
        publisher.send("A", Double.NaN);
        publisher.send("A", Double.POSITIVE_INFINITY);
        publisher.send("A", 1e16);
        publisher.send("B", 0.2);
        expectAlerts(FIRING);

        publisher.send("A", 0.1);

        expectPhase("q", Phase.OK);
        assertThat(query("q").high()).isEqualByComparingTo("0.3");
        eventually(() -> assertThat(deadLetters())
                .extracting(letter -> letter.get("source").asText() + ": "
                        + letter.get("reason").asText())
                .containsExactly(
                        "s: the value of A is refused: NaN is not a finite number",
                        "s: the value of A is refused: Infinity is not a finite number"));
    }

    @Test
    void anUnreadableMessagePassesTheSelectorAndGoesToTheDeadLettersWithItsReason() {
        apply(DISTANT);
        PlainPublisher publisher = plain("s");
        walkUntilFiltered(this, "s", value -> publisher.send("A", value));
        JMSContext context = publisher.context();

        publisher.send(context.createProducer(), "A", "100 USD");
        publisher.sendBody("{\"values\": {\"A\": 5000, \"B\": null}}");
        publisher.sendBody("A=5000");
        context.createProducer().send(context.createQueue(publisher.queue()), Map.<String, Object>of("A", 5000));
        context.createProducer()
                .setProperty(Codec.PROPERTY, "frames")
                .send(context.createQueue(publisher.queue()), new byte[] {1, 2});

        eventually(() -> assertThat(deadLetters())
                .extracting(letter -> letter.get("reason").asText())
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("'100 USD' is not a finite number"),
                        reason -> assertThat(reason).contains("the value of B"),
                        reason -> assertThat(reason).contains("not JSON"),
                        reason -> assertThat(reason).contains("neither the properties"),
                        reason -> assertThat(reason).contains("malformed")));
        assertThat(query("q").state()).isEqualTo(Phase.OK);
    }

    @Test
    void aLargeBodyIsTaken() {
        apply("queries: [{name: q, items: [I0, I19999], when: sum >= 19999}]");

        plain("s").sendTogether(IntStream.range(0, 20_000).boxed().collect(Collectors.toMap(i -> "I" + i, i -> i)));

        expectAlerts(FIRING);
    }

    @Test
    void anAmqpClientPublishesPropertiesAndBodies() {
        apply("queries: [{name: q, items: [A, B], when: sum >= 10}]");
        Credentials source = addSource("s");
        var factory = new JmsConnectionFactory(source.url().replace("tcp:", "amqp:"));
        var publisher = new PlainPublisher(
                closedLater(factory.createContext(source.user(), source.password())), source.queue());

        publisher.send("A", 4);
        publisher.sendTogether(Map.of("B", 6));

        expectAlerts(FIRING);
    }

    @Test
    void aStompClientPublishesHeadersAndBodies() throws IOException {
        apply("queries: [{name: q, items: [A, B], when: sum >= 10}]");
        Credentials source = addSource("s");
        Socket socket = closedLater(new Socket(InetAddress.getLoopbackAddress(), TestHome.PORTS.broker()));
        String send = "SEND\ndestination:" + source.queue() + "\n";

        socket.getOutputStream()
                .write(("CONNECT\naccept-version:1.2\nhost:localhost\nlogin:s\npasscode:" + source.password()
                                + "\n\n\0")
                        .getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readNBytes(9), UTF_8)).isEqualTo("CONNECTED");
        socket.getOutputStream()
                .write((send + "item:A\nvalue:4\n\n\0" + send + "content-length:18\n\n{\"values\":{\"B\":6}}\0")
                        .getBytes(UTF_8));

        expectAlerts(FIRING);
    }
}
