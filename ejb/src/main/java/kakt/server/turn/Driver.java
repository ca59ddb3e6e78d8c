package kakt.server.turn;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.engine.Aggregator;
import kakt.engine.Event;
import kakt.engine.Glance;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.alert.Alert;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.status.NetworkStatus;
import kakt.server.link.Links;
import kakt.server.link.Retries;
import kakt.server.queue.EngineFault;
import kakt.server.queue.Turn;
import kakt.server.source.BodyKeeper;
import kakt.server.source.Selectors;
import kakt.server.store.Store;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/**
 * Holds the aggregator, and sees that it never runs ahead of the store: an outcome is committed before anything comes
 * of it, and an aggregator that threw is replaced by one built from the store. One thread at a time uses it.
 */
@ApplicationScoped
public class Driver {
    private static final Logger LOG = Logger.getLogger(Driver.class.getName());
    private static final double ENGINES_PART_OF_THE_HEAP = 0.6;

    @Inject
    private Config config;

    @Inject
    private Store store;

    @Inject
    private Retries retries;

    @Inject
    private Effects effects;

    @Inject
    private Selectors selectors;

    @Inject
    private Links links;

    @Inject
    private BodyKeeper bodies;

    /** Null while there is none that agrees with the store. */
    private @Nullable Aggregator aggregator;

    private Settings settings = Settings.DEFAULT;

    void readSettings() {
        settings = Environment.settings(name -> config.getOptionalValue(name, String.class))
                .within((long) (ENGINES_PART_OF_THE_HEAP * Runtime.getRuntime().maxMemory()));
    }

    /** Builds an aggregator from the store and from what the broker kept. */
    public void restart() {
        aggregator = null;
        long epoch = retries.get("begin an epoch", () -> store.beginEpoch(System.currentTimeMillis()));
        Memory memory = retries.get("read the store", store::memory);
        List<Event.Published> kept = retries.get("read last values", () -> lastValues(memory));
        var successor = new Aggregator(settings, epoch, memory);
        Outcome outcome;
        try {
            outcome = successor.accept(new Event.Restarted(kept), System.currentTimeMillis());
        } catch (RuntimeException e) {
            // The message that broke the last aggregator may be among the last values, and would break every one.
            LOG.log(Level.SEVERE, "The aggregator failed on the last values; starting without them", e);
            successor = new Aggregator(settings, epoch, memory);
            outcome = successor.accept(new Event.Restarted(List.of()), System.currentTimeMillis());
        }
        carryOut(List.of(outcome));
        aggregator = successor;
        selectors.openAll(epoch);
    }

    public long nextDeadlineMillis() {
        return current().nextDeadlineMillis();
    }

    /** The turn of a message that joined the queue at the given time. */
    public Turn turnAt(long joinedAtMillis) {
        return new Turn() {
            @Override
            public Outcome accept(Event event) {
                return drive(List.of(event), joinedAtMillis).get(0);
            }

            @Override
            public long lagMillis() {
                return Math.max(0, System.currentTimeMillis() - joinedAtMillis);
            }

            @Override
            public Glance glance() {
                return current().glance();
            }

            @Override
            public NetworkStatus network() {
                return current().network();
            }
        };
    }

    /** As {@link Turn#accept}, for all the events of one message, which share one commit. */
    List<Outcome> drive(List<Event> events, long joinedAtMillis) {
        if (current().isAheadOf(System.currentTimeMillis())) {
            LOG.warning("The clock has been set back; rebuilding the aggregator from the store");
            restart();
        }
        Aggregator driven = current();
        aggregator = null;
        List<Outcome> outcomes = new ArrayList<>(events.size());
        for (Event event : events) {
            try {
                outcomes.add(driven.accept(event, joinedAtMillis));
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                String kind = event.getClass().getSimpleName();
                LOG.log(Level.SEVERE, e, () -> "The aggregator failed on " + kind + "; rebuilding it from the store");
                carryOut(outcomes);
                restart();
                throw new EngineFault(e);
            }
        }
        carryOut(outcomes);
        aggregator = driven;
        return outcomes;
    }

    private void carryOut(List<Outcome> outcomes) {
        List<Change> changes = new ArrayList<>(0);
        List<Alert> alerts = new ArrayList<>(0);
        for (Outcome outcome : outcomes) {
            changes.addAll(outcome.changes());
            alerts.addAll(outcome.alerts());
        }
        if (!changes.isEmpty() || !alerts.isEmpty()) {
            retries.run("commit to the database", () -> store.commit(changes, alerts));
        }
        for (Outcome outcome : outcomes) {
            if (!outcome.isEmpty()) {
                effects.carryOut(outcome);
            }
        }
    }

    private Aggregator current() {
        if (aggregator == null) {
            restart();
        }
        return Objects.requireNonNull(aggregator);
    }

    private List<Event.Published> lastValues(Memory memory) {
        bodies.catchUp();
        return memory.sources().stream()
                .flatMap(source -> links.broker().lastValues(source.spec().name()).stream())
                .toList();
    }
}
