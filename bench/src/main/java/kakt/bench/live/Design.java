package kakt.bench.live;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import kakt.bench.load.Phases;
import kakt.bench.load.Plans;
import kakt.bench.load.Score;
import kakt.bench.load.Workload;
import kakt.bench.peer.Mail;
import kakt.bench.server.Server;
import kakt.bench.sums.Book;
import kakt.jms.Destinations;

/** A way from a publisher's thread to a subscriber of the alert topic. */
public enum Design {
    PLAIN("Kakt, plain JMS"),
    CLIENT("Kakt, client library"),
    XA("XA and a row a price"),
    ESPER("Esper in a consumer, a price a message"),
    ESPER_BATCHED("Esper in a consumer, 100 prices a message"),
    ESPER_MDB("Esper in an MDB, a price a message"),
    ESPER_MDB_BATCHED("Esper in an MDB, 100 prices a message"),
    IDLE("an idle MDB, a price a message"),
    IDLE_BATCHED("an idle MDB, 100 prices a message");

    private static final int BATCH = 100;
    private static final AtomicInteger TRIALS = new AtomicInteger();
    private static final Duration BURST = Duration.ofMillis(125);

    /** Shorter, because Kakt holds an alert for a source's round trip, and the backlog is part of that. */
    private static final Duration CLIENT_BURST = Duration.ofMillis(50);

    private final String title;

    Design(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The others run in the peers' server. */
    public boolean isKakt() {
        return this == PLAIN || this == CLIENT;
    }

    public Score rate(Server server, Workload workload, Phases phases)
            throws IOException, JMSException, InterruptedException {
        return new Flood(() -> start(server, workload, 1), this == CLIENT ? CLIENT_BURST : BURST).measure(phases);
    }

    public Score latency(Server server, Workload workload, Phases phases)
            throws IOException, JMSException, InterruptedException {
        return Drip.measure(() -> start(server, workload, Drip.TIDES), phases);
    }

    private Trial start(Server server, Workload workload, int tides)
            throws IOException, JMSException, InterruptedException {
        Probed load = Probed.of(workload, tides, "t" + TRIALS.incrementAndGet() + "-");
        boolean judges = this != IDLE && this != IDLE_BATCHED;
        return new Trial(load, open(server, load), new Inbox(server.connect()), judges);
    }

    private Outlet open(Server server, Probed load) throws IOException, JMSException {
        Book book = load.book();
        if (isKakt()) {
            server.api().apply(Plans.file(book), /* prune= */ true, /* dryRun= */ false);
        }
        return switch (this) {
            case PLAIN -> new PlainOutlet(server.connect(), book.items(), Destinations::inbound);
            case CLIENT -> new LibraryOutlet(server.link(), book.items());
            case XA -> new PeerOutlet(server.connect(), load, Mail.XA_QUEUE, 1);
            case ESPER -> new PeerOutlet(server.connect(), load, Mail.ESPER_QUEUE, 1);
            case ESPER_BATCHED -> new PeerOutlet(server.connect(), load, Mail.ESPER_QUEUE, BATCH);
            case ESPER_MDB -> new PeerOutlet(server.connect(), load, Mail.ESPER_MDB_QUEUE, 1);
            case ESPER_MDB_BATCHED -> new PeerOutlet(server.connect(), load, Mail.ESPER_MDB_QUEUE, BATCH);
            case IDLE -> new PeerOutlet(server.connect(), load, Mail.IDLE_QUEUE, 1);
            case IDLE_BATCHED -> new PeerOutlet(server.connect(), load, Mail.IDLE_QUEUE, BATCH);
        };
    }
}
