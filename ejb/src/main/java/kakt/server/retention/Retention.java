package kakt.server.retention;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import kakt.format.Quantities;
import kakt.server.link.Lane;
import kakt.server.store.Archive;
import kakt.server.store.Database;
import org.eclipse.microprofile.config.Config;

/** Drops alerts and unjudged stretches once they are older than the operator wants to keep them, and frees room. */
@ApplicationScoped
public class Retention {
    private static final String SETTING = "KAKT_RETENTION";
    private static final String DEFAULT = "400d";
    private static final Duration EVERY = Duration.ofHours(1);
    private static final Duration COMPACT_EVERY = Duration.ofSeconds(2);

    @Inject
    private Config config;

    @Inject
    private Archive archive;

    @Inject
    private Database database;

    @Inject
    private Lane lane;

    private Optional<Duration> kept = Optional.empty();

    public void readSettings() {
        kept = age(config.getOptionalValue(SETTING, String.class).orElse(DEFAULT));
    }

    public void start() {
        kept.ifPresent(age -> sweepAfter(Duration.ZERO, age));
        keepCompacting();
    }

    /** Zero is refused: to some it means that nothing is kept, and to others everything. */
    static Optional<Duration> age(String text) {
        if (text.strip().equalsIgnoreCase("forever")) {
            return Optional.empty();
        }
        String refusal = SETTING + " must be 'forever' or a length of at least a day, such as 90d, not '" + text + "'";
        Duration age;
        try {
            age = Duration.ofMillis(Quantities.millis(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal, e);
        }
        if (age.toDays() < 1) {
            throw new IllegalArgumentException(refusal);
        }
        return Optional.of(age);
    }

    private void keepCompacting() {
        lane.addAfter(COMPACT_EVERY, "compact the database", () -> {
            database.compact();
            keepCompacting();
        });
    }

    private void sweepAfter(Duration delay, Duration age) {
        lane.addAfter(delay, "drop old alerts", () -> {
            sweep(Instant.now().minus(age));
            sweepAfter(EVERY, age);
        });
    }

    private void sweep(Instant before) {
        Archive.Needed needed = archive.needed();
        long from;
        long reached = 0;
        do {
            from = reached;
            reached = archive.forgetAlerts(from, before, needed);
        } while (reached > from);
        archive.forgetUnjudged(before);
    }
}
