package kakt.bench.live;

import jakarta.jms.JMSException;
import java.io.IOException;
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
    ESPER("Esper, a price a message"),
    ESPER_BATCHED("Esper, 100 prices a message"),
    ESPER_MDB("Esper MDB, a price a message"),
    ESPER_MDB_BATCHED("Esper MDB, 100 prices a message"),
    IDLE("an idle MDB, a price a message"),
    IDLE_BATCHED("an idle MDB, 100 prices a message");

    private static final int BATCH = 100;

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
        Probed load = Probed.of(workload, 1, name() + "-rate-");
        try (Inbox inbox = new Inbox(server.connect());
                Outlet outlet = open(server, load.book())) {
            return new Flood(new Trial(load, outlet, inbox, judges())).measure(phases);
        }
    }

    public Score latency(Server server, Workload workload, Phases phases)
            throws IOException, JMSException, InterruptedException {
        Probed load = Probed.of(workload, Drip.TIDES, name() + "-latency-");
        try (Inbox inbox = new Inbox(server.connect());
                Outlet outlet = open(server, load.book())) {
            return new Drip(new Trial(load, outlet, inbox, judges())).measure(phases);
        }
    }

    private boolean judges() {
        return this != IDLE && this != IDLE_BATCHED;
    }

    private Outlet open(Server server, Book book) throws IOException, JMSException {
        if (isKakt()) {
            server.api().apply(Plans.file(book), /* prune= */ true, /* dryRun= */ false);
        }
        return switch (this) {
            case PLAIN -> new PlainOutlet(server.connect(), book.items(), Destinations::inbound);
            case CLIENT -> new LibraryOutlet(server.link(), book.items());
            case XA -> new PeerOutlet(server.connect(), book, Mail.XA_QUEUE, 1);
            case ESPER -> new PeerOutlet(server.connect(), book, Mail.ESPER_QUEUE, 1);
            case ESPER_BATCHED -> new PeerOutlet(server.connect(), book, Mail.ESPER_QUEUE, BATCH);
            case ESPER_MDB -> new PeerOutlet(server.connect(), book, Mail.ESPER_MDB_QUEUE, 1);
            case ESPER_MDB_BATCHED -> new PeerOutlet(server.connect(), book, Mail.ESPER_MDB_QUEUE, BATCH);
            case IDLE -> new PeerOutlet(server.connect(), book, Mail.IDLE_QUEUE, 1);
            case IDLE_BATCHED -> new PeerOutlet(server.connect(), book, Mail.IDLE_QUEUE, BATCH);
        };
    }
}
