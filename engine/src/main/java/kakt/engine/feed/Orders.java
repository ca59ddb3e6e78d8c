package kakt.engine.feed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import kakt.engine.turn.Departure;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Grant;
import kakt.engine.wire.Order;
import kakt.engine.wire.Partial;
import org.jspecify.annotations.Nullable;

/** The orders to one session: gathers a turn's grants into one, and follows each until it is confirmed. */
final class Orders {
    private record Sent(long sequence, long atMillis, Departure departure, List<Band> bands, boolean answered) {}

    private final Turn turn;
    private final RoundTrips roundTrips;
    private final List<Band> bands = new ArrayList<>(1);
    private final List<Grant> grants = new ArrayList<>(1);
    private final List<Partial> partials = new ArrayList<>();
    private final Deque<Sent> unconfirmed = new ArrayDeque<>();
    private boolean wanted;
    private long sent;

    Orders(Turn turn, RoundTrips roundTrips) {
        this.turn = turn;
        this.roundTrips = roundTrips;
    }

    long sent() {
        return sent;
    }

    /** Returns the version that the grant will have. */
    long add(Band band, Grant grant) {
        int place = band.placeInOrder;
        if (place < bands.size() && bands.get(place).equals(band)) {
            grants.set(
                    place,
                    new Grant(grant.item(), grant.rule(), grants.get(place).reply() || grant.reply()));
        } else {
            band.placeInOrder = bands.size();
            bands.add(band);
            grants.add(grant);
        }
        wanted = true;
        return sent + 1;
    }

    void add(Partial partial) {
        partials.add(partial);
        wanted = true;
    }

    /** Asks for an order even if it holds nothing but the beat. */
    void want() {
        wanted = true;
    }

    @Nullable
    Order take(long session, long beatMillis, boolean lockstep) {
        if (!wanted) {
            return null;
        }
        Order order = new Order(session, turn.epoch(), ++sent, beatMillis, List.copyOf(partials), List.copyOf(grants));
        boolean timed = !lockstep && order.wantsAnswer();
        unconfirmed.addLast(new Sent(sent, turn.nowMillis(), turn.departure(), List.copyOf(bands), timed));
        wanted = false;
        bands.clear();
        grants.clear();
        partials.clear();
        return order;
    }

    /** Returns the bands that have changed; their signals are still to be refreshed. */
    List<Band> confirm(long applied) {
        if (unconfirmed.isEmpty()) {
            return List.of();
        }
        List<Band> changed = new ArrayList<>(1);
        while (!unconfirmed.isEmpty() && unconfirmed.getFirst().sequence() <= applied) {
            Sent order = unconfirmed.removeFirst();
            for (Band band : order.bands()) {
                band.confirm(order.sequence());
                changed.add(band);
            }
            if (order.answered()) {
                roundTrips.took(
                        turn.nowMillis() - order.atMillis() - order.departure().lagMillis());
            }
        }
        return changed;
    }

    /** Whether a frame that arrives now should have confirmed more. */
    boolean oneWasLost() {
        return !unconfirmed.isEmpty()
                && roundTrips.isOverdue(unconfirmed.getFirst().departure());
    }
}
