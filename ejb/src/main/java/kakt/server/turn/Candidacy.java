package kakt.server.turn;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.jms.broker.Broker;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Line;
import kakt.jms.server.NodeRole;
import kakt.jms.server.Parts;
import kakt.jms.server.PresentRole;
import kakt.jms.server.SetupException;
import kakt.jms.server.ThisServer;
import kakt.server.link.Links;
import kakt.server.store.Database;
import kakt.server.store.Store;
import kakt.server.store.Tenure;
import org.jspecify.annotations.Nullable;

/**
 * A node on an external broker. The broker chooses the active node, by giving one the seat; the {@link Tenure} sees
 * that the one before it commits no more. One thread of the container runs this for as long as the server does.
 *
 * <pre>
 * it                          and                            so it
 * finds the seat taken                                       waits as a standby
 * gets the seat                                              claims the tenure, and is active
 * loses the broker            gets the seat back first       is active again
 * loses the database          a standby still has it         gives up the seat
 * finds the tenure gone       has lost the seat              exits, to be started again
 * finds the tenure gone       still has the seat             exits for good: two brokers share one database
 * </pre>
 */
@ApplicationScoped
class Candidacy {
    private static final Logger LOG = Logger.getLogger(Candidacy.class.getName());
    private static final Duration STEP = Duration.ofMillis(250);
    private static final int STEPS_BETWEEN_CHECKS = 4;
    private static final int FAILED_CHECKS_BEFORE_YIELDING = 2;

    /** After an outage that both nodes saw, a standby lets the active node come back first. */
    private static final Duration COURTESY = Duration.ofSeconds(3);

    /** The broker has dropped the connection of a dead predecessor long before this. */
    private static final Duration LONGEST_WAIT_ON_H2 = Duration.ofSeconds(30);

    @Resource
    private ManagedScheduledExecutorService executor;

    @Inject
    private Links links;

    @Inject
    private Database database;

    @Inject
    private Store store;

    @Inject
    private Tenure tenure;

    @Inject
    private Shifts shifts;

    @Inject
    private PresentRole role;

    private volatile @Nullable Line seated;
    private volatile boolean stopping;
    private @Nullable Future<?> running;
    private boolean brokerIsClosed;

    void start() {
        running = executor.submit(this::run);
    }

    void stop() {
        stopping = true;
        if (running != null) {
            running.cancel(true);
        }
    }

    private Void run() throws InterruptedException {
        while (!stopping) {
            try {
                attend();
            } catch (RuntimeException e) {
                failed(e);
            }
            // The pool logs each connection that the database refuses.
            Thread.sleep(STEP.toMillis() * (role.get() == NodeRole.NO_DATABASE ? STEPS_BETWEEN_CHECKS : 1));
        }
        return null;
    }

    private void attend() throws InterruptedException {
        tenure.holder();
        try (Line line = links.dial()) {
            if (!brokerIsClosed) {
                line.requireClosed();
                brokerIsClosed = true;
            } else if (!tenure.isHeld()) {
                line.hold(COURTESY);
            }
            awaitSeat(line);
            takeOver(line);
            lead(line);
        } finally {
            seated = null;
        }
    }

    private void awaitSeat(Line line) throws InterruptedException {
        for (long steps = 1; !line.takeSeat(); steps++) {
            role.become(NodeRole.STANDBY);
            if (!database.isShared() && STEP.multipliedBy(steps).compareTo(LONGEST_WAIT_ON_H2) > 0) {
                throw new SetupException(
                        "another server is active on this broker; two nodes need the same " + Parts.DATABASE_URL);
            }
            line.hold(STEP);
            tenure.holder();
        }
    }

    private void takeOver(Line line) {
        long holder = tenure.holder();
        Broker broker = links.manage(line);
        if (!tenure.isHeld()) {
            // A later release may have migrated the database while this node stood by.
            database.migrate();
            store.requireKnown(broker.sources());
            // Read before this, the holder cannot be a node that got the seat after this one lost it.
            line.confirm();
            store.claim(holder);
        }
        seated = line;
        shifts.begin(line, broker);
    }

    private void lead(Line line) throws InterruptedException {
        int failedChecks = 0;
        while (failedChecks < FAILED_CHECKS_BEFORE_YIELDING || !line.hasStandby()) {
            for (int step = 0; step < STEPS_BETWEEN_CHECKS; step++) {
                line.hold(STEP);
                if (shifts.isWorking()) {
                    role.become(NodeRole.ACTIVE);
                }
            }
            failedChecks = reachesDatabase() ? 0 : failedChecks + 1;
        }
        role.become(NodeRole.NO_DATABASE);
    }

    private boolean reachesDatabase() {
        try {
            tenure.holder();
            return true;
        } catch (RuntimeException e) {
            LOG.log(Level.FINE, "The database did not answer", e);
            return false;
        }
    }

    /** A node that has been active waits for its broker to be put right, rather than leave nobody watching. */
    private void failed(RuntimeException cause) {
        if (stopping) {
            return;
        }
        if (cause instanceof SetupException && !tenure.isHeld()) {
            Exit.forGood(cause);
        }
        boolean ofBroker = cause instanceof BrokerException || cause instanceof SetupException;
        if (role.become(ofBroker ? NodeRole.NO_BROKER : NodeRole.NO_DATABASE)) {
            LOG.log(Level.WARNING, "Trying until it works", cause);
        }
    }

    void deposed(@Observes Tenure.Deposed news) {
        if (ThisServer.hasOwnBroker() || stillHasTheSeat()) {
            Exit.forGood(new SetupException(
                    "the database was restored, or taken over by a server with another broker; two nodes need the same "
                            + Parts.BROKER_URL));
        }
        Exit.toComeBack("another node has taken over");
    }

    private boolean stillHasTheSeat() {
        Line line = seated;
        try {
            if (line != null) {
                line.confirm();
            }
            return line != null;
        } catch (BrokerException lost) {
            return false;
        }
    }
}
