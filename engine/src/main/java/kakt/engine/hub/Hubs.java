package kakt.engine.hub;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import kakt.engine.bounds.Signals;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.Hop;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Letter;
import kakt.engine.bus.Link;
import kakt.engine.bus.Network;
import kakt.engine.bus.Request;
import kakt.engine.feed.Feeds;
import kakt.engine.feed.Following;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.status.NetworkStatus;
import kakt.engine.status.NetworkStatus.LinkStatus;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/**
 * An aggregator's part in a network. The hubs that run in its server share its items, so a query reads theirs directly;
 * each hub elsewhere is one more source. The hubs stand still while the aggregator catches up after a restart.
 */
public final class Hubs {
    private final Turn turn;
    private final Runnable judge;
    private final Following following;
    private final Desk desk;
    private final Demands demands;
    private final Map<String, Station> stations = new LinkedHashMap<>();
    private Atlas atlas;

    /** The queries must be running. Each frame from another hub is followed by a call to the judge. */
    public Hubs(Turn turn, Signals signals, Feeds feeds, Memory memory, Runnable judge) {
        this.turn = turn;
        this.judge = judge;
        following = new Following(turn, signals);
        desk = new Desk(turn, following);
        atlas = new Atlas(memory.network());
        demands = new Demands(turn, signals, feeds, this::asker);
        demands.review(atlas);
        demands.wereStale(memory.states().stream()
                .flatMap(state -> state.staleSources().stream())
                .collect(Collectors.toSet()));
    }

    public Network network() {
        return atlas.network();
    }

    /** Takes effect for queries at {@link #queriesChanged}. */
    public void declare(Network network) {
        turn.store(new Change.SaveNetwork(network));
        atlas = new Atlas(network);
        if (!turn.catchingUp()) {
            start();
        }
    }

    /** Starts the hubs here afresh, and tells the others so. */
    public void start() {
        stations.values().forEach(Station::close);
        stations.clear();
        for (HubSpec spec : network().here()) {
            Station station = new Station(turn, following, atlas, spec);
            stations.put(spec.name(), station);
            network().hubs().stream()
                    .filter(hub -> !hub.runsHere())
                    .forEach(hub -> station.post(hub.name(), new Letter.Hello()));
        }
        demands.review(atlas);
        demands.start();
    }

    public void queriesChanged() {
        demands.review(atlas);
    }

    /** Asks at the named hub or host, or else at the first hub here. */
    public void get(@Nullable String from, Request request) {
        HubSpec hub = network().hubs().stream()
                .filter(each -> from == null
                        ? each.runsHere()
                        : each.name().equals(from) || each.hosts().contains(from))
                .findFirst()
                .orElse(null);
        Station station = hub == null ? null : stations.get(hub.name());
        if (station != null) {
            station.ask(request);
        } else if (hub == null && from == null) {
            desk.ask(request);
        } else if (hub == null) {
            refuse(request, Answer.Kind.UNKNOWN, "there is no hub or host named " + from);
        } else if (hub.runsHere()) {
            refuse(request, Answer.Kind.BUSY, "the server is catching up after a restart; try again");
        } else {
            refuse(request, Answer.Kind.UNKNOWN, "hub " + hub.name() + " runs in another server; ask that one");
        }
    }

    /** A hop that no route here accounts for gets no receipt, so its sender finds the link down. */
    public void receive(Hop hop) {
        Station station = stations.get(hop.link().to());
        if (station != null && network().joins(hop.link().from(), hop.link().to())) {
            station.receive(hop, (holder, letter) -> {
                demands.hear(station, holder, letter);
                judge.run();
            });
        }
    }

    /** Reads the items that others follow. Call once the turn's event has been judged. */
    public void read() {
        if (following.tell()) {
            judge.run();
        }
    }

    /** Sends the buses that are ready. Call last in a turn. */
    public void depart() {
        if (!stations.isEmpty()) {
            stations.values().forEach(Station::depart);
        }
    }

    public NetworkStatus status() {
        Map<Link, LinkStatus> known = new HashMap<>();
        stations.values().stream()
                .flatMap(station -> station.links().stream())
                .forEach(link -> known.put(new Link(link.from(), link.to()), link));
        return NetworkStatus.of(network(), known);
    }

    private @Nullable Station asker(String holder) {
        return stations.values().stream()
                .filter(station -> atlas.reachesItemsOf(station.name(), holder))
                .findFirst()
                .orElse(null);
    }

    private void refuse(Request request, Answer.Kind kind, String reason) {
        turn.outcome().answers().add(Answer.refusal(request.id(), kind, reason));
    }
}
