package kakt.engine.hub;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signals;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Letter;
import kakt.engine.feed.Feeds;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** Keeps one standing sub-query at each hub in another server that holds an item of this server's queries. */
final class Demands {
    private final Turn turn;
    private final Signals signals;
    private final Feeds feeds;
    private final Function<String, @Nullable Station> askers;
    private final Map<String, Demand> byHolder = new LinkedHashMap<>();

    /** The function gives the hub here that asks a holder, or null while none does. */
    Demands(Turn turn, Signals signals, Feeds feeds, Function<String, @Nullable Station> askers) {
        this.turn = turn;
        this.signals = signals;
        this.feeds = feeds;
        this.askers = askers;
    }

    /** Follows a change in the queries or the network. */
    void review(Atlas atlas) {
        Map<String, List<Signal>> needs = new LinkedHashMap<>();
        atlas.network().hubs().stream().filter(hub -> !hub.runsHere()).forEach(hub -> needs.put(hub.name(), read(hub)));
        needs.values().removeIf(List::isEmpty);
        for (String holder : new HashSet<>(byHolder.keySet())) {
            if (!needs.containsKey(holder)) {
                Objects.requireNonNull(byHolder.remove(holder)).close();
            }
        }
        needs.forEach((holder, items) -> need(atlas, holder, items));
    }

    /** These sources were stale when the last aggregator stopped. */
    void wereStale(Set<String> sources) {
        byHolder.values().stream()
                .map(Demand::relay)
                .filter(relay -> sources.contains(relay.name()))
                .forEach(relay -> relay.wasStale());
    }

    /** The hubs here have begun to run. */
    void start() {
        for (Demand demand : byHolder.values()) {
            demand.relay().expect();
            demand.ask();
        }
    }

    /** News that nobody here wants is answered by ending its standing sub-query. */
    void hear(Station station, String holder, Letter letter) {
        Demand demand = station.equals(askers.apply(holder)) ? byHolder.get(holder) : null;
        if (letter instanceof Letter.News news) {
            if (demand == null) {
                station.post(holder, new Letter.Want(turn.epoch(), List.of()));
            } else {
                demand.hear(news);
            }
        } else if (demand != null) {
            demand.ask();
        }
    }

    private void need(Atlas atlas, String holder, List<Signal> items) {
        Rhythm rhythm = new Rhythm(atlas.network());
        boolean isNew = !byHolder.containsKey(holder);
        Demand demand = byHolder.computeIfAbsent(
                holder, first -> new Demand(turn, feeds, holder, rhythm, letter -> post(holder, letter)));
        Station asker = askers.apply(holder);
        long waitMillis = asker == null
                ? 0
                : Math.max(
                        atlas.waitMillis(holder, holder, asker.name()), atlas.waitMillis(holder, asker.name(), holder));
        if (demand.need(items, rhythm, waitMillis) && asker != null) {
            if (isNew) {
                demand.relay().expect();
            }
            demand.ask();
        }
    }

    private List<Signal> read(HubSpec hub) {
        return hub.items().stream()
                .map(signals::find)
                .filter(signal -> signal != null && !signal.readers().isEmpty())
                .toList();
    }

    private void post(String holder, Letter letter) {
        Station asker = askers.apply(holder);
        if (asker != null) {
            asker.post(holder, letter);
        }
    }
}
