package kakt.server.link;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs jobs outside the engine's turn, one at a time and in order, each until it succeeds. */
@Dependent
public class Lane {
    @Resource
    private ManagedScheduledExecutorService executor;

    @Inject
    private Retries retries;

    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

    /** Takes a job as {@link Retries#run} does. */
    public synchronized void add(String what, Runnable job) {
        last = last.thenRunAsync(() -> retries.run(what, job), executor);
    }

    /** Adds the job at the end of the lane once the delay has passed. */
    @SuppressWarnings("FutureReturnValueIgnored") // Adding cannot fail, and the lane reports a job that does.
    public void addAfter(Duration delay, String what, Runnable job) {
        executor.schedule(() -> add(what, job), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Completes when all the jobs added so far are done. */
    public synchronized CompletableFuture<?> drained() {
        return last.copy();
    }
}
