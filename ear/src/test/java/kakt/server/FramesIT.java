package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.source.SourceAgent;
import kakt.engine.wire.Frame;
import kakt.jms.Destinations;
import kakt.jms.codec.Codec;
import kakt.server.admin.Administration.Credentials;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A source that speaks the client library's protocol, but forgets, repeats and reorders. */
class FramesIT extends ServerTest {
    private static final int DEAF_SESSIONS = 350;

    private JMSContext context;
    private JMSConsumer orders;
    private String queue;

    @BeforeEach
    void connectSource() {
        apply("queries: [{name: q, items: [A], when: sum >= 1000}]");
        Credentials source = addSource("s");
        context = connect(source);
        orders = context.createConsumer(context.createTopic(Destinations.outbound("s")));
        queue = source.queue();
    }

    @Test
    void aSourceThatForgotItsWindowsGetsThemAgainAndTheNextCrossingIsCaught() throws JMSException {
        walkUntilQuiet(new SourceAgent(1, false));

        var restarted = new SourceAgent(2, false);
        send(restarted.beat());
        walkUntilQuiet(restarted);
        assertThat(alerts()).isEmpty();

        send(frame(restarted, 1000));
        eventually(() -> {
            obey(restarted);
            assertThat(alerts()).extracting(Alert::state).containsExactly(FIRING);
        });
    }

    @Test
    void theNewestFrameWinsWhateverTheOrder() throws JMSException {
        var before = new SourceAgent(1, false);
        List<Frame> old = IntStream.rangeClosed(1, 9)
                .mapToObj(i -> frame(before, 2000 + i))
                .toList();
        var after = new SourceAgent(2, false);
        List<Frame> frames =
                Stream.of(1, 2, 3000, 4).map(value -> frame(after, value)).toList();

        for (Frame frame :
                List.of(frames.get(0), frames.get(1), frames.get(3), frames.get(2), frames.get(3), old.get(8))) {
            send(frame);
        }

        assertThat(source("s").items().get(0).value()).isEqualByComparingTo("4");
        expectNoMoreAlertsThan();
    }

    /** Each session is answered by an order that names every item, and together they overfill the source's address. */
    @Test
    void aSourceThatReadsNoOrdersHoldsUpNoOthersWindows() throws JMSException {
        List<String> items =
                IntStream.range(0, 300).mapToObj(i -> "x".repeat(190) + i).toList();
        apply("queries: [{name: wide, items: " + items + ", when: sum >= 1e9}]");
        Credentials deaf = addSource("deaf");
        var factory = closedLater(new ActiveMQConnectionFactory(deaf.url()));
        factory.setConsumerWindowSize(0);
        JMSContext stuck = closedLater(factory.createContext(deaf.user(), deaf.password()));
        JMSConsumer unread = stuck.createConsumer(stuck.createTopic(Destinations.outbound("deaf")));
        var agent = new SourceAgent(1, false);
        items.forEach(item -> agent.update(item, 1, System.currentTimeMillis()));
        for (int session = 0; session < DEAF_SESSIONS; session++) {
            send(stuck, deaf.queue(), agent.startOver());
        }
        expectPhase("wide", Phase.OK);

        var other = new SourceAgent(1, false);
        walkUntilQuiet(other);
        send(frame(other, 1000));
        expectAlerts("q", FIRING);

        assertThat(Stream.generate(() -> unread.receive(500))
                        .takeWhile(Objects::nonNull)
                        .count())
                .as("the orders that were kept for it")
                .isBetween(DEAF_SESSIONS / 4L, DEAF_SESSIONS - 1L);
    }

    /** A source without a window reports every change, so silence shows that it has one. */
    private void walkUntilQuiet(SourceAgent agent) {
        var random = new Random(1);
        eventually(() -> {
            obey(agent);
            Frame frame = frame(agent, 100 + random.nextDouble());
            send(frame);
            assertThat(frame).isNull();
        });
    }

    private void obey(SourceAgent agent) throws JMSException {
        for (Message order = orders.receiveNoWait(); order != null; order = orders.receiveNoWait()) {
            send(agent.obey(Codec.ORDER.read(order)));
        }
    }

    private static Frame frame(SourceAgent agent, double value) {
        agent.update("A", value, System.currentTimeMillis());
        return agent.land();
    }

    private void send(@Nullable Frame frame) throws JMSException {
        send(context, queue, frame);
    }

    private static void send(JMSContext context, String queue, @Nullable Frame frame) throws JMSException {
        if (frame != null) {
            context.createProducer()
                    .send(context.createQueue(queue), Codec.FRAMES.write(context.createBytesMessage(), List.of(frame)));
        }
    }
}
