package kakt.engine.hub;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo.Parcel;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Hub;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Letter;
import kakt.engine.bus.Link;
import kakt.engine.bus.Request;
import kakt.engine.feed.Following;
import kakt.engine.status.NetworkStatus.LinkStatus;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/** A hub that runs in this server: joins its bus stop to the aggregator's items, clock and outcome. */
final class Station implements Hub.Port {
    private final Turn turn;
    private final String name;
    private final Hub hub;
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private final List<Parcel> delivered = new ArrayList<>();
    private final Lookups lookups;
    private final Supplies supplies;
    private final Broadcast broadcast;
    private final Alarm alarm;
    private boolean stirred = true;

    Station(Turn turn, Following following, Atlas atlas, HubSpec spec) {
        Rhythm rhythm = new Rhythm(atlas.network());
        this.turn = turn;
        name = spec.name();
        hub = new Hub(atlas, name, this, turn.nowMillis());
        for (String next : hub.neighbours()) {
            lines.put(next, new Line(turn, hub, new Link(name, next), rhythm.patienceMillis()));
        }
        lookups = new Lookups(
                turn,
                following,
                atlas.network().timeoutMillis(),
                reading -> act(stop -> stop.found(reading, turn.nowMillis())));
        supplies = new Supplies(turn, following, spec.items(), rhythm, this::post);
        broadcast = new Broadcast(
                turn,
                following,
                atlas.disseminatedBy(name),
                rhythm.beatMillis(),
                reading -> act(stop -> stop.disseminate(reading, turn.nowMillis())));
        alarm = turn.alarm(() -> stirred = true);
    }

    String name() {
        return name;
    }

    void ask(Request request) {
        act(stop -> stop.ask(request, turn.nowMillis()));
    }

    void post(String to, Letter letter) {
        act(stop -> stop.post(to, letter, turn.nowMillis()));
    }

    /** The consumer gets each letter from a holder, with that hub's name. */
    void receive(Hop hop, BiConsumer<String, Letter> asker) {
        stirred = true;
        Line line = lines.get(hop.link().from());
        Bus bus = hop.bus();
        if (hop.kind() != Hop.Kind.RECEIPT) {
            turn.outcome().hops().add(hop.receipt());
        } else if (line != null) {
            line.receipt(hop.number());
        }
        if (bus != null) {
            hub.arrive(bus, turn.nowMillis());
            delivered.forEach(parcel -> open(parcel, asker));
            delivered.clear();
        }
    }

    /** Ends the turn. It is cheap if nothing has happened here. */
    void depart() {
        if (stirred) {
            stirred = false;
            lines.values().forEach(Line::tend);
            hub.depart(turn.nowMillis());
            alarm.set(hub.nextDeadlineMillis());
            lines.values().forEach(line -> alarm.setNoLaterThan(line.nextDeadlineMillis()));
        }
    }

    void close() {
        hub.close();
        lookups.close();
        supplies.close();
        broadcast.close();
        alarm.cancel();
    }

    List<LinkStatus> links() {
        return lines.values().stream().map(Line::status).toList();
    }

    @Override
    public void send(String next, Bus bus) {
        Objects.requireNonNull(lines.get(next)).send(bus);
    }

    @Override
    public void read(String item) {
        lookups.read(item);
    }

    @Override
    public void answer(Answer answer) {
        turn.outcome().answers().add(answer);
    }

    @Override
    public void deliver(Parcel parcel) {
        delivered.add(parcel);
    }

    private void open(Parcel parcel, BiConsumer<String, Letter> asker) {
        if (parcel.letter() instanceof Letter.Want want) {
            supplies.want(parcel.from(), want);
        } else if (parcel.letter() instanceof Letter.Command command) {
            supplies.obey(parcel.from(), command.order());
        } else {
            asker.accept(parcel.from(), parcel.letter());
        }
    }

    private void act(Consumer<Hub> action) {
        stirred = true;
        action.accept(hub);
    }
}
