package kakt.server.hub;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import kakt.engine.Event;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Request;
import kakt.server.queue.Errands;
import org.jspecify.annotations.Nullable;

/** Users' requests for present values, while they wait for the aggregator's answers. They hold no thread. */
@ApplicationScoped
public class Requests {
    /** The engine's own time-out starts only at the request's turn, and is lost if the aggregator is replaced. */
    private static final long GRACE_MILLIS = 30_000;

    private final Map<Long, CompletableFuture<Answer>> waiting = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();

    @Resource
    private ManagedScheduledExecutorService executor;

    @Inject
    private Errands errands;

    @Inject
    private Busways busways;

    /** See {@link Event.Get} and {@link Request}. */
    public CompletionStage<Answer> get(@Nullable String from, List<String> items, long maxAgeMillis) {
        Request request = new Request(ids.incrementAndGet(), items, maxAgeMillis);
        var answer = new CompletableFuture<Answer>();
        waiting.put(request.id(), answer);
        try {
            errands.post(new Event.Get(from, request));
        } catch (RuntimeException e) {
            waiting.remove(request.id());
            throw e;
        }
        return answer.completeOnTimeout(
                        Answer.refusal(request.id(), Answer.Kind.BUSY, "the server is behind with its updates"),
                        busways.timeoutMillis() + GRACE_MILLIS,
                        TimeUnit.MILLISECONDS)
                .whenComplete((given, failure) -> waiting.remove(request.id()));
    }

    /** Whoever waits goes on in another thread, so the engine's turn is not held up. */
    public void answer(Answer answer) {
        CompletableFuture<Answer> asked = waiting.get(answer.id());
        if (asked != null) {
            asked.completeAsync(() -> answer, executor);
        }
    }
}
