package kakt.cli.replay;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import kakt.engine.Decimal;
import kakt.engine.Outcome.BarrierAnswer;
import kakt.engine.source.SourceAgent;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.jms.Destinations;
import kakt.jms.codec.Codec;
import org.jspecify.annotations.Nullable;

/**
 * Runs every source's agent on one thread, and lets the protocol settle after each time stamp. A stamp that makes no
 * frame tells the aggregator nothing, so it gets no barrier.
 */
final class LockstepPublisher implements Publisher {
    private final Barriers barriers;
    private final Map<String, Voice> voices = new LinkedHashMap<>();
    private long wakeAtMs = Long.MAX_VALUE;

    LockstepPublisher(Barriers barriers, List<String> sources) throws JMSException {
        this.barriers = barriers;
        for (String source : sources) {
            voices.put(source, new Voice(barriers, source));
        }
    }

    @Override
    public void publish(long timeMs, Map<String, Map<String, Decimal>> values) throws JMSException {
        wakeBefore(timeMs);
        boolean spoke = false;
        for (Map.Entry<String, Map<String, Decimal>> source : values.entrySet()) {
            Voice voice = voice(source.getKey());
            source.getValue().forEach((item, value) -> voice.agent.update(item, value, timeMs));
            spoke |= voice.say(voice.agent.land());
        }
        if (spoke) {
            settleAt(timeMs);
        }
    }

    @Override
    public void pass(long timeMs) throws JMSException {
        for (Voice voice : voices.values()) {
            voice.keepAlive();
        }
        settle(timeMs);
    }

    @Override
    public void settle(long timeMs) throws JMSException {
        wakeBefore(timeMs);
        settleAt(timeMs);
    }

    @Override
    public void leave(long timeMs) throws JMSException {
        for (Voice voice : voices.values()) {
            voice.say(voice.agent.close());
        }
        barriers.ask(timeMs);
    }

    private void wakeBefore(long timeMs) throws JMSException {
        while (wakeAtMs < timeMs) {
            settleAt(wakeAtMs);
        }
    }

    private void settleAt(long timeMs) throws JMSException {
        BarrierAnswer answer = barriers.ask(timeMs);
        while (!answer.orders().isEmpty()) {
            for (Map.Entry<String, Long> orders : answer.orders().entrySet()) {
                voice(orders.getKey()).obeyUpTo(orders.getValue());
            }
            answer = barriers.ask(timeMs);
        }
        wakeAtMs = answer.wakeAtMillis();
    }

    private Voice voice(String source) {
        return Objects.requireNonNull(voices.get(source), source);
    }

    /** One source's agent and its two destinations. */
    private static final class Voice {
        private final SourceAgent agent =
                new SourceAgent(TimeUnit.MILLISECONDS.toMicros(System.currentTimeMillis()), /* lockstep= */ true);
        private final Session session;
        private final MessageProducer frames;
        private final MessageConsumer orders;
        private long obeyed;
        private long spokeNanos = System.nanoTime();

        Voice(Barriers barriers, String source) throws JMSException {
            session = barriers.session();
            frames = barriers.producer(Destinations.inbound(source));
            orders = session.createConsumer(session.createTopic(Destinations.outbound(source)));
        }

        boolean say(@Nullable Frame frame) throws JMSException {
            if (frame != null) {
                frames.send(Codec.FRAMES.write(session.createBytesMessage(), List.of(frame)));
                spokeNanos = System.nanoTime();
            }
            return frame != null;
        }

        void obeyUpTo(long total) throws JMSException {
            for (; obeyed < total; obeyed++) {
                Order order = Codec.ORDER.read(Barriers.receive(orders));
                say(agent.obey(order));
            }
        }

        void keepAlive() throws JMSException {
            if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - spokeNanos) >= agent.beatMillis()) {
                say(agent.beat());
            }
        }
    }
}
