package kakt.web.dashboard.live;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import kakt.server.admin.Glances;

/** Keeps the trends, whether or not a page is open. */
@ApplicationScoped
class Recorder {
    private static final int MOST_SAMPLES = 500_000;

    private final Trends trends = new Trends(MOST_SAMPLES);
    private final Sweep sweep = new Sweep();
    private CompletableFuture<?> step = CompletableFuture.completedFuture(null);

    @Inject
    private Glances glances;

    Trends trends() {
        return trends;
    }

    /** Does nothing while the last step waits behind a backlog. */
    synchronized void advance() {
        if (step.isDone()) {
            step = glances.take(sweep::step)
                    .thenAccept(seen -> seen.value().forEach(status -> trends.add(status, seen.asOfMillis())));
        }
    }
}
