package kakt.server.admin;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import kakt.engine.Glance;
import kakt.jms.broker.BrokerException;
import kakt.server.queue.Errands;
import kakt.server.queue.Turn;

/** Looks at the aggregator without holding a thread while the turn comes, however long the backlog is. */
@ApplicationScoped
public class Glances {
    /**
     * What a look found.
     *
     * @param asOfMillis when it joined the queue, so it reflects all that arrived before
     * @param tookNanos how long it kept the aggregator
     */
    public record Seen<T>(T value, long asOfMillis, long tookNanos) {}

    @Inject
    private Errands errands;

    @Resource
    private ManagedScheduledExecutorService executor;

    /** Only the look runs in the aggregator's turn; whatever is chained to the result runs on another thread. */
    public <T> CompletableFuture<Seen<T>> take(Function<Glance, T> look) {
        var seen = new CompletableFuture<Seen<T>>();
        try {
            errands.post(turn -> seen.completeAsync(() -> see(look, turn), Runnable::run));
        } catch (BrokerException e) {
            seen.completeExceptionally(e);
        }
        return seen.whenCompleteAsync((value, failure) -> {}, executor);
    }

    /** Waits for the turn, as {@link Errands#ask} does. */
    public <T> T await(Function<Glance, T> look) {
        return errands.ask(turn -> look.apply(turn.glance()));
    }

    private static <T> Seen<T> see(Function<Glance, T> look, Turn turn) {
        long asOfMillis = System.currentTimeMillis() - turn.lagMillis();
        long startNanos = System.nanoTime();
        T value = look.apply(turn.glance());
        return new Seen<>(value, asOfMillis, System.nanoTime() - startNanos);
    }
}
