package kakt.cli.replay;

import jakarta.jms.Connection;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import kakt.engine.Event;
import kakt.engine.Outcome.BarrierAnswer;
import kakt.jms.Destinations;
import kakt.jms.codec.Codec;

/** A replay's dialogue with the aggregator. What is sent in its {@link #session} keeps its place among the barriers. */
final class Barriers {
    private static final long ANSWER_WITHIN_MILLIS = 120_000;

    /** Keeps the server busy, and its backlog short. */
    private static final int MAX_UNANSWERED = 1_000;

    private final Session session;
    private final MessageProducer commands;
    private final MessageConsumer answers;

    /** Other replays' answers come by the same topic. */
    private long sentId = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE / 2);

    private long answeredId = sentId;

    /** Starts a replay. The start is in the queue on return, ahead of whatever any connection sends next. */
    Barriers(Connection connection, List<String> sources, List<String> items, boolean lockstep) throws JMSException {
        session = connection.createSession(Session.DUPS_OK_ACKNOWLEDGE);
        answers = session.createConsumer(session.createTopic(Destinations.REPLAY_ANSWERS));
        commands = producer(Destinations.REPLAY);
        try (Session once = connection.createSession(Session.SESSION_TRANSACTED)) {
            Event start = new Event.ReplayStarted(sources, items, lockstep);
            MessageProducer starter = once.createProducer(commands.getDestination());
            starter.setDeliveryMode(DeliveryMode.NON_PERSISTENT);
            starter.send(Codec.REPLAY.write(once.createBytesMessage(), start));
            once.commit();
        }
    }

    Session session() {
        return session;
    }

    /** A replay does not outlive the server, so by default its messages need not either. */
    MessageProducer producer(String queue) throws JMSException {
        MessageProducer producer = session.createProducer(session.createQueue(queue));
        producer.setDeliveryMode(DeliveryMode.NON_PERSISTENT);
        producer.setDisableMessageID(true);
        return producer;
    }

    /** Sends a barrier, and waits only if the server is far behind. */
    void post(long traceMs) throws JMSException {
        send(new Event.Barrier(++sentId, traceMs));
        if (sentId - answeredId >= MAX_UNANSWERED) {
            running(await(sentId - MAX_UNANSWERED / 2));
        }
    }

    BarrierAnswer ask(long traceMs) throws JMSException {
        send(new Event.Barrier(++sentId, traceMs));
        return running(await(sentId));
    }

    /** Returns when every alert of the replay is stored. */
    void end() throws JMSException {
        send(new Event.ReplayEnded(++sentId));
        await(sentId);
    }

    static Message receive(MessageConsumer consumer) throws JMSException {
        Message message = consumer.receive(ANSWER_WITHIN_MILLIS);
        if (message == null) {
            throw new JMSException("the server stopped answering");
        }
        return message;
    }

    private void send(Event command) throws JMSException {
        commands.send(Codec.REPLAY.write(session.createBytesMessage(), command));
    }

    private BarrierAnswer await(long id) throws JMSException {
        BarrierAnswer answer;
        do {
            answer = Codec.ANSWER.read(receive(answers));
        } while (answer.id() != id);
        answeredId = id;
        return answer;
    }

    private static BarrierAnswer running(BarrierAnswer answer) {
        if (!answer.running()) {
            throw new IllegalStateException(
                    "the server has dropped this replay: it restarted, or another replay began");
        }
        return answer;
    }
}
