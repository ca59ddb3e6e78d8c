package kakt.engine.bus;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kakt.engine.bus.Cargo.Parcel;
import kakt.engine.bus.Cargo.Result;
import kakt.engine.bus.Cargo.SubQuery;
import kakt.engine.bus.Junction.Ride;
import org.jspecify.annotations.Nullable;

/**
 * One stop of the bus network. One thread owns it, and calls {@link #depart} after each batch of other calls and at
 * {@link #nextDeadlineMillis()}.
 *
 * <p>The paper's four steps at a stop: results serve those who wait, and sub-queries for the hub's own items get off
 * ({@link #arrive}); then queued sub-queries board, and results while there is room ({@link #depart}).
 */
public final class Hub {
    /** What a hub needs of its surroundings. No method may call the hub back before it returns. */
    public interface Port {
        /** The link takes no other bus until {@link #crossed} or {@link #linkDown}. */
        void send(String next, Bus bus);

        /** Look up one of the hub's own items, and give it to {@link #found}. */
        void read(String item);

        void answer(Answer answer);

        void deliver(Parcel parcel);
    }

    /** Tags only rank results, so they may repeat; small ones are short on the wire. */
    private static final int TAGS = 8192;

    private final Atlas atlas;
    private final String name;
    private final Port port;
    private final Counter counter;
    private final Underway underway;
    private final Junction junction;
    private int tag;

    public Hub(Atlas atlas, String name, Port port, long nowMillis) {
        this.atlas = atlas;
        this.name = name;
        this.port = port;
        long timeoutMillis = atlas.network().timeoutMillis();
        counter = new Counter(timeoutMillis, item -> "hub " + atlas.holderName(item), port::answer);
        underway = new Underway(timeoutMillis);
        junction = new Junction(atlas, name, underway, nowMillis);
        tag = atlas.network().hubs().indexOf(Objects.requireNonNull(atlas.hub(name)));
    }

    /** The request gets exactly one answer, within the network's time-out. */
    public void ask(Request request, long nowMillis) {
        for (String item : request.items()) {
            String obstacle = atlas.obstacle(name, item);
            if (obstacle != null) {
                port.answer(Answer.refusal(request.id(), Answer.Kind.UNKNOWN, obstacle));
                return;
            }
        }
        tag = (tag + Survey.MOST_HUBS) % TAGS;
        for (String item : counter.take(request, nowMillis)) {
            fetch(new SubQuery(item, name, List.of(tag), Trail.NEW), null, nowMillis);
        }
    }

    public void arrive(Bus bus, long nowMillis) {
        Ride ride = junction.ride(bus);
        for (Cargo cargo : bus.cargo()) {
            if (cargo instanceof Result result) {
                serve(result, ride, nowMillis);
            }
        }
        for (Cargo cargo : bus.cargo()) {
            if (cargo instanceof SubQuery query && canTakeOver(query)) {
                fetch(query, ride, nowMillis);
            } else if (cargo instanceof Parcel parcel && parcel.to().equals(name)) {
                port.deliver(parcel);
            } else if (!(cargo instanceof Result)) {
                junction.forward(new Waiting(cargo, nowMillis), ride);
            }
        }
        if (ride != null) {
            junction.resume(ride);
        }
    }

    /** Answers a {@link Port#read}. */
    public void found(Reading reading, long nowMillis) {
        serve(new Result(reading, List.of(), Trail.NEW), null, nowMillis);
    }

    /** Sends one of the hub's own items, unasked, to the later stops of each route that disseminates it. */
    public void disseminate(Reading reading, long nowMillis) {
        List<String> to = atlas.disseminating(reading.item()).stream()
                .flatMap(route -> route.beyond(name).stream())
                .toList();
        serve(new Result(reading, to, Trail.NEW), null, nowMillis);
    }

    public void post(String to, Letter letter, long nowMillis) {
        junction.forward(new Waiting(new Parcel(name, to, letter, Trail.NEW), nowMillis), null);
    }

    /** Ends the waits that are over, and sends each bus that is ready down its link, if that is free. */
    public void depart(long nowMillis) {
        counter.expire(nowMillis);
        underway.expire(nowMillis).forEach(query -> fetch(query, null, nowMillis));
        junction.depart(nowMillis, port::send);
    }

    public long nextDeadlineMillis() {
        return Math.min(
                junction.nextDepartureMillis(), Math.min(counter.nextDeadlineMillis(), underway.nextDeadlineMillis()));
    }

    /** Times out every request that is waiting. */
    public void close() {
        counter.expire(Long.MAX_VALUE);
    }

    /** The hubs to which it sends buses. */
    public Set<String> neighbours() {
        return junction.neighbours();
    }

    /** The bus that was sent to that neighbour has arrived. */
    public void crossed(String next, long nowMillis) {
        junction.crossed(next, nowMillis);
    }

    public void linkDown(String next) {
        junction.linkDown(next);
    }

    public void linkUp(String next) {
        junction.linkUp(next);
    }

    /** How much cargo is queued for the link to that neighbour. */
    public int waitingFor(String next) {
        return junction.waitingFor(next);
    }

    /** Whether no request waits here, and no sub-query is under way. */
    public boolean isIdle() {
        return counter.size() == 0 && underway.size() == 0;
    }

    /**
     * A hub that the result will pass anyway asks in its own name, so that it asks only once for all behind it. One
     * on a detour is left alone, since two hubs could then wait for each other.
     */
    private boolean canTakeOver(SubQuery query) {
        return holds(query.item())
                || (query.trail().avoided().isEmpty() && atlas.isOnTheWayBack(query.item(), name, query.asker()));
    }

    private void fetch(SubQuery query, @Nullable Ride ride, long nowMillis) {
        if (atlas.hub(query.asker()) == null || !underway.join(query, nowMillis)) {
            return;
        }
        if (holds(query.item())) {
            port.read(query.item());
        } else {
            junction.forward(
                    new Waiting(new SubQuery(query.item(), name, query.tags(), query.trail()), nowMillis), ride);
        }
    }

    private void serve(Result result, @Nullable Ride ride, long nowMillis) {
        Reading reading = result.reading();
        if (atlas.holder(reading.item()) == null) {
            return;
        }
        counter.serve(reading, nowMillis);
        Map<String, Set<Integer>> askers = underway.end(reading.item());
        Set<String> to = new LinkedHashSet<>(result.to());
        to.addAll(askers.keySet());
        to.remove(name);
        Set<Integer> tags = new LinkedHashSet<>();
        to.forEach(asker -> tags.addAll(askers.getOrDefault(asker, Set.of())));
        junction.forward(new Waiting(new Result(reading, new ArrayList<>(to), result.trail()), tags, nowMillis), ride);
    }

    private boolean holds(String item) {
        return atlas.holderName(item).equals(name);
    }
}
