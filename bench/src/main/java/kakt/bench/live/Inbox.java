package kakt.bench.live;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.Message;
import jakarta.jms.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import kakt.format.Json;
import kakt.jms.Destinations;

/** A subscriber to the topic of alerts. Thread-safe. */
public final class Inbox implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Connection connection;
    private final Map<String, List<Heard>> byQuery = new HashMap<>();

    /** An alert, with the time that it gives and that of its arrival. */
    public record Heard(long sequence, boolean firing, long timeMillis, long arrivedNanos) {}

    public Inbox(Connection connection) throws JMSException {
        this.connection = connection;
        Session session = connection.createSession(Session.DUPS_OK_ACKNOWLEDGE);
        session.createConsumer(session.createTopic(Destinations.ALERTS)).setMessageListener(this::take);
    }

    public synchronized List<Heard> of(String query) {
        return list(query).stream()
                .sorted(Comparator.comparingLong(Heard::sequence))
                .toList();
    }

    /** Returns when the query has had so many alerts in all. */
    public void await(String query, int count) throws InterruptedException {
        if (!await(() -> list(query).size() >= count, PATIENCE)) {
            throw new IllegalStateException("alert " + count + " of " + query + " did not come within a minute");
        }
    }

    synchronized boolean await(BooleanSupplier done, Duration longest) throws InterruptedException {
        long endNanos = System.nanoTime() + longest.toNanos();
        while (!done.getAsBoolean()) {
            if (endNanos - System.nanoTime() <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, endNanos - System.nanoTime());
        }
        return true;
    }

    @Override
    public void close() throws JMSException {
        connection.close();
    }

    private void take(Message message) {
        long nowNanos = System.nanoTime();
        try {
            JsonNode alert = Json.read(message.getBody(String.class), JsonNode.class);
            String state = alert.path("state").asText();
            if (state.equals("firing") || state.equals("resolved")) {
                long timeMillis = Instant.parse(alert.path("time").asText()).toEpochMilli();
                note(
                        alert.path("query").asText(),
                        new Heard(alert.path("sequence").asLong(), state.equals("firing"), timeMillis, nowNanos));
            }
        } catch (JMSException e) {
            throw new JMSRuntimeException(e.getMessage(), e.getErrorCode(), e);
        }
    }

    private synchronized void note(String query, Heard alert) {
        list(query).add(alert);
        notifyAll();
    }

    private List<Heard> list(String query) {
        return byQuery.computeIfAbsent(query, name -> new ArrayList<>());
    }
}
