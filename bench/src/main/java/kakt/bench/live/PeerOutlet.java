package kakt.bench.live;

import jakarta.jms.BytesMessage;
import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;
import kakt.bench.peer.Mail;
import kakt.format.Json;

/** Sends a peer its book, and then prices: one a message as to Kakt, or many in binary. */
final class PeerOutlet extends PlainOutlet {
    private static final AtomicLong SEQUENCE = new AtomicLong();

    private final Probed load;
    private final boolean numbered;
    private final int batchSize;
    private final ByteBuffer batch;

    PeerOutlet(Connection connection, Probed load, String queue, int batchSize) throws JMSException {
        super(connection, load.book().items(), item -> queue);
        this.load = load;
        this.batchSize = batchSize;
        numbered = queue.equals(Mail.XA_QUEUE);
        batch = ByteBuffer.allocate(batchSize * Mail.BYTES_IN_A_PRICE);
        sendInOrder(load.mark(), session.createTextMessage(Json.write(load.book())));
    }

    @Override
    public void update(int item, double value, long timeMillis) throws JMSException {
        if (batchSize == 1) {
            super.update(item, value, timeMillis);
        } else if (!batch.putInt(item).putDouble(value).putLong(timeMillis).hasRemaining()) {
            sendBatch();
        }
    }

    @Override
    public void probe(int item, double value, long timeMillis) throws JMSException {
        if (batch.position() > 0) {
            sendBatch();
        }
        sendInOrder(item, price(item, value, timeMillis));
    }

    @Override
    Message price(int item, double value, long timeMillis) throws JMSException {
        Message message = super.price(item, value, timeMillis);
        if (numbered) {
            message.setLongProperty(Mail.SEQUENCE, SEQUENCE.incrementAndGet());
        }
        return message;
    }

    private void sendBatch() throws JMSException {
        BytesMessage message = session.createBytesMessage();
        message.writeBytes(batch.array(), 0, batch.position());
        batch.clear();
        producers.get(0).send(message);
    }

    private void sendInOrder(int probe, Message message) throws JMSException {
        message.setStringProperty(Mail.GROUP, load.name(probe));
        producers.get(0).send(message);
    }
}
