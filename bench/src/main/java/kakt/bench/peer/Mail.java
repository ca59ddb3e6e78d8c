package kakt.bench.peer;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageFormatException;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import kakt.bench.sums.Book;

/**
 * What passes to and from the peers. A text message holds a new {@link Book}; a bytes message, prices as an item's
 * place, a value and a time; any other, one price in the properties that Kakt reads. Alerts are JSON, as Kakt's are.
 */
public final class Mail {
    public static final String XA_QUEUE = "bench.xa";
    public static final String ESPER_QUEUE = "bench.esper";
    public static final String ESPER_MDB_QUEUE = "bench.esper-mdb";
    public static final String IDLE_QUEUE = "bench.idle";

    /** Only probes have it. It keeps each in order where several sessions share a queue. */
    public static final String GROUP = "JMSXGroupID";

    public static final String SEQUENCE = "sequence";
    public static final int BYTES_IN_A_PRICE = Integer.BYTES + Double.BYTES + Long.BYTES;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final AtomicLong ALERTS = new AtomicLong();

    private Mail() {}

    static Book book(Message message) throws JMSException {
        try {
            return JSON.readValue(message.getBody(String.class), Book.class);
        } catch (JsonProcessingException e) {
            throw new MessageFormatException(e.getMessage());
        }
    }

    static String alert(String query, boolean firing, long timeMillis) {
        return JSON.createObjectNode()
                .put("sequence", ALERTS.incrementAndGet())
                .put("query", query)
                .put("state", firing ? "firing" : "resolved")
                .put("time", Instant.ofEpochMilli(timeMillis).toString())
                .toString();
    }
}
