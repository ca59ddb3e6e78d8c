package kakt.server.queue;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import kakt.engine.Event;
import kakt.jms.Destinations;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Stamps;
import kakt.jms.server.ThisServer;
import kakt.server.link.Links;
import kakt.server.link.Sender;

/**
 * Lets the server's own ticks, commands, last values and poll results take their turns on the updates queue. An errand
 * stays in memory and only its ticket travels, so no secret reaches the journal and no command runs twice.
 */
@ApplicationScoped
public class Errands {
    private static final String TICKET = "kakt_ticket";
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Map<Long, Consumer<Turn>> waiting = new ConcurrentHashMap<>();

    /** Starts anywhere, so that a ticket which an earlier run left on the queue matches none of this run's. */
    private final AtomicLong tickets = new AtomicLong(UUID.randomUUID().getLeastSignificantBits());

    private record Telling(Event event) implements Consumer<Turn> {
        @Override
        public void accept(Turn turn) {
            turn.accept(event);
        }
    }

    @Inject
    private Links links;

    private Sender sender;

    @PostConstruct
    void connect() {
        sender = links.sender();
    }

    /** Only the server's own messages lack the broker's stamps. */
    public static boolean isTicket(Message message) throws JMSException {
        return !message.propertyExists(Stamps.SEQUENCE);
    }

    public void post(Event event) {
        post(new Telling(event));
    }

    /** Returns the ticket. */
    public long post(Consumer<Turn> errand) {
        long ticket = tickets.incrementAndGet();
        waiting.put(ticket, errand);
        try {
            send(ticket);
        } catch (BrokerException e) {
            // An external broker gets the ticket when it is back.
            if (ThisServer.hasOwnBroker()) {
                waiting.remove(ticket);
                throw e;
            }
        }
        return ticket;
    }

    /**
     * Sends each waiting errand's ticket again, after a break that may have lost it. Events are dropped: they were meant
     * for an aggregator that is about to be replaced, and their values would pass for fresh ones.
     */
    public void replaceLostTickets() {
        waiting.values().removeIf(Telling.class::isInstance);
        waiting.keySet().stream().sorted().forEach(this::send);
    }

    /**
     * Waits for a turn behind all that is on the queue now, and returns what the question found there.
     *
     * @throws BacklogException if the turn did not come in time
     */
    public <T> T ask(Function<Turn, T> question) {
        var answer = new CompletableFuture<T>();
        long ticket = post(turn -> answer.completeAsync(() -> question.apply(turn), Runnable::run));
        answer.handle((value, failure) -> true)
                .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (waiting.remove(ticket) != null) {
            throw new BacklogException(PATIENCE);
        }
        try {
            return answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Runs the ticket's errand, unless it was withdrawn or belongs to an earlier run. */
    public void run(Message ticket, Turn turn) throws JMSException {
        Consumer<Turn> errand = ticket.getObjectProperty(TICKET) instanceof Long id ? waiting.remove(id) : null;
        if (errand != null) {
            errand.accept(turn);
        }
    }

    private void send(long ticket) {
        sender.toQueue(Destinations.UPDATES, DeliveryMode.NON_PERSISTENT, session -> {
            Message message = session.createMessage();
            message.setLongProperty(TICKET, ticket);
            return message;
        });
    }
}
