package kakt.web.dashboard.live;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.inject.Inject;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.annotation.WebListener;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.server.turn.Turns;
import org.jspecify.annotations.Nullable;

/** Samples the queries and refreshes the open pages, once a second. */
@WebListener
public class Metronome implements ServletContextListener {
    private static final Logger LOG = Logger.getLogger(Metronome.class.getName());

    @Resource
    private ManagedScheduledExecutorService executor;

    @Inject
    private Turns turns;

    @Inject
    private Recorder recorder;

    @Inject
    private Audience audience;

    private @Nullable Future<?> beats;

    @Override
    public void contextInitialized(ServletContextEvent event) {
        beats = executor.scheduleWithFixedDelay(this::beat, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void contextDestroyed(ServletContextEvent event) {
        if (beats != null) {
            beats.cancel(false);
        }
    }

    /** A task that throws is never run again. */
    private void beat() {
        try {
            if (turns.haveBegun()) {
                recorder.advance();
                audience.refreshAll();
            }
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "The dashboard missed a second", e);
        }
    }
}
