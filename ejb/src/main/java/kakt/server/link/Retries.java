package kakt.server.link;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Repeats work that must not be skipped, in place, until it succeeds or the server stops. */
@ApplicationScoped
public class Retries {
    private static final Logger LOG = Logger.getLogger(Retries.class.getName());
    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 2000;

    private volatile boolean stopping;

    /**
     * Runs the work, which must be safe to repeat.
     *
     * @param what completes "could not", for the log
     * @throws CancellationException if the server stops first
     */
    public void run(String what, Runnable work) {
        get(what, () -> {
            work.run();
            return true;
        });
    }

    /** Like {@link #run}, for work with a result. */
    public <T> T get(String what, Supplier<T> work) {
        for (long pauseMillis = FIRST_PAUSE_MILLIS;
                !stopping;
                pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS)) {
            try {
                T result = work.get();
                if (pauseMillis > FIRST_PAUSE_MILLIS) {
                    LOG.info(() -> "Could " + what + " at last");
                }
                return result;
            } catch (RuntimeException e) {
                if (pauseMillis == FIRST_PAUSE_MILLIS && !stopping) {
                    LOG.log(Level.SEVERE, e, () -> "Could not " + what + "; trying until it works");
                }
                pause(pauseMillis);
            }
        }
        throw new CancellationException("the server stopped before it could " + what);
    }

    public void stop() {
        stopping = true;
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }
}
