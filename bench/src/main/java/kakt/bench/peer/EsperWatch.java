package kakt.bench.peer;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.jms.TextMessage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.bench.sums.Book;
import kakt.bench.sums.EsperSums;
import kakt.bench.sums.Judge;

/** Feeds one session's prices to Esper, which stores nothing. */
final class EsperWatch implements MessageListener {
    private final Announcer announcer;
    private Map<String, Integer> places = Map.of();
    private Judge esper;

    EsperWatch(Announcer announcer) {
        this.announcer = announcer;
        esper = watching(new Book(List.of(), List.of(), List.of()));
    }

    @Override
    public void onMessage(Message message) {
        try {
            if (message instanceof BytesMessage) {
                takeAll(ByteBuffer.wrap(message.getBody(byte[].class)));
            } else if (message instanceof TextMessage) {
                Book book = Mail.book(message);
                esper.close();
                esper = watching(book);
                places = book.places();
            } else {
                int item = Objects.requireNonNull(places.get(message.getStringProperty("item")));
                esper.update(item, message.getDoubleProperty("value"), message.getLongProperty("time"));
            }
        } catch (JMSException e) {
            throw new JMSRuntimeException(e.getMessage(), e.getErrorCode(), e);
        }
    }

    private void takeAll(ByteBuffer prices) {
        while (prices.hasRemaining()) {
            esper.update(prices.getInt(), prices.getDouble(), prices.getLong());
        }
    }

    private Judge watching(Book book) {
        return new EsperSums(
                book,
                (sum, firing, time) -> announcer.announce(book.sums().get(sum).name(), firing, time));
    }
}
