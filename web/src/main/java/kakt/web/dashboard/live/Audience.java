package kakt.web.dashboard.live;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ServiceUnavailableException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.server.admin.Glances;
import org.jspecify.annotations.Nullable;

/** The open pages. Those that are ready for a frame share one census. */
@ApplicationScoped
class Audience {
    private static final Logger LOG = Logger.getLogger(Audience.class.getName());
    private static final int MOST_VIEWERS = 100;

    private final Set<Viewer<?>> viewers = ConcurrentHashMap.newKeySet();

    @Inject
    private Glances glances;

    @Resource
    private ManagedScheduledExecutorService executor;

    void admit(Viewer<?> viewer) {
        if (viewers.size() >= MOST_VIEWERS) {
            throw new ServiceUnavailableException(MOST_VIEWERS + " pages are open already");
        }
        viewers.add(viewer);
        refresh(List.of(viewer));
    }

    void refreshAll() {
        refresh(viewers);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each viewer's chain ends in settle.
    private void refresh(Collection<Viewer<?>> candidates) {
        List<Viewer<?>> ready = candidates.stream().filter(Viewer::claim).toList();
        if (ready.isEmpty()) {
            return;
        }
        CompletableFuture<Glances.Seen<Census>> census = glances.take(Census::of);
        for (Viewer<?> viewer : ready) {
            census.thenCompose(seen -> viewer.refresh(seen.value(), glances))
                    .whenCompleteAsync((taken, failure) -> settle(viewer, taken, failure), executor);
        }
    }

    private void settle(Viewer<?> viewer, @Nullable Boolean taken, @Nullable Throwable failure) {
        if (failure != null) {
            LOG.log(Level.WARNING, "A frame of the dashboard could not be made", failure);
        }
        if (taken == null || !taken) {
            viewers.remove(viewer);
            viewer.close();
        }
    }
}
