package kakt.engine.hub;

import kakt.engine.bus.Bus;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Hub;
import kakt.engine.bus.Link;
import kakt.engine.status.NetworkStatus;
import kakt.engine.status.NetworkStatus.State;
import kakt.engine.turn.Turn;

/**
 * Keeps one of a hub's links under watch. A receipt frees the link; one that is overdue shows it to be down, and probes
 * then find out when it is back. An idle link is probed too, seldom.
 */
final class Line {
    private static final long IDLE_PROBE_MILLIS = 10_000;
    private static final long DOWN_PROBE_MILLIS = 1_000;
    private static final long NO_BUS = -1;

    private final Turn turn;
    private final Hub hub;
    private final Link link;
    private final long patienceMillis;
    private State state = State.UNKNOWN;
    private long number;
    private long awaited = NO_BUS;
    private long dueMillis = Turn.NEVER;
    private long probeAtMillis;
    private long buses;
    private long cargo;

    Line(Turn turn, Hub hub, Link link, long patienceMillis) {
        this.turn = turn;
        this.hub = hub;
        this.link = link;
        this.patienceMillis = patienceMillis;
        probeAtMillis = turn.nowMillis();
    }

    void send(Bus bus) {
        awaited = ++number;
        buses++;
        cargo += bus.cargo().size();
        send(Hop.of(link, number, bus));
    }

    void receipt(long answered) {
        state = State.UP;
        hub.linkUp(link.to());
        probeAtMillis = turn.nowMillis() + IDLE_PROBE_MILLIS;
        if (answered == awaited) {
            awaited = NO_BUS;
            hub.crossed(link.to(), turn.nowMillis());
        }
        dueMillis = awaited == NO_BUS ? Turn.NEVER : dueMillis;
    }

    /** Does what has fallen due. */
    void tend() {
        if (dueMillis <= turn.nowMillis()) {
            state = State.DOWN;
            awaited = NO_BUS;
            dueMillis = Turn.NEVER;
            probeAtMillis = turn.nowMillis();
            hub.linkDown(link.to());
        }
        if (probeAtMillis <= turn.nowMillis()) {
            probeAtMillis = turn.nowMillis() + (state == State.UP ? IDLE_PROBE_MILLIS : DOWN_PROBE_MILLIS);
            send(new Hop(Hop.Kind.PROBE, link, ++number, null));
        }
    }

    long nextDeadlineMillis() {
        return Math.min(dueMillis, probeAtMillis);
    }

    NetworkStatus.LinkStatus status() {
        return new NetworkStatus.LinkStatus(link.from(), link.to(), state, buses, cargo, hub.waitingFor(link.to()));
    }

    private void send(Hop hop) {
        if (state != State.DOWN) {
            dueMillis = Math.min(dueMillis, turn.nowMillis() + turn.lagMillis() + patienceMillis);
        }
        turn.outcome().hops().add(hop);
    }
}
