package kakt.engine.feed;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import kakt.engine.bounds.Signal;
import kakt.engine.bus.Letter;
import kakt.engine.memory.SourceState;
import kakt.engine.query.SourceSpec;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Order;

/**
 * A hub in another server, as a source of the items that queries here need. Nothing of it is stored.
 *
 * <p>To spare the links its partial sums come without their items, whose values here are therefore old. So the items
 * never stand in for a sum: it outlasts the hub's silence, and when its session ends, their values end with it.
 */
public final class Relay {
    private final Feeds feeds;
    private final Feed feed;
    private final Consumer<Order> post;
    private Set<String> silent = Set.of();
    private long waitMillis;
    private long lagMillis;

    /** The consumer sends an order on its way to the hub. */
    public Relay(Turn turn, Feeds feeds, String hub, Consumer<Order> post) {
        this.feeds = feeds;
        this.post = post;
        SourceSpec spec = SourceSpec.of("hub " + hub, List.of());
        feed = new Feed(turn, feeds, new SourceState(spec, false, false, true, Map.of()));
        feed.relayBy(this);
        feeds.relays().add(feed);
    }

    /** Its name in alerts. */
    public String name() {
        return feed.name();
    }

    /** An earlier aggregator found it stale. */
    public void wasStale() {
        feed.liveness().wasStale(Long.MIN_VALUE);
    }

    /** Silence counts from now. */
    public void expect() {
        feed.liveness().expect();
    }

    /** Makes it the source of exactly these items. */
    public void hold(List<Signal> items) {
        Set<Signal> wanted = Set.copyOf(items);
        for (Signal item : List.copyOf(feed.items())) {
            if (!wanted.contains(item)) {
                feeds.disown(feed, item);
            }
        }
        items.stream().filter(item -> !feed.equals(item.origin())).forEach(item -> feeds.give(feed, item));
    }

    /** Sets its deadline, and how long a letter may wait for timetabled buses. */
    public void allow(long staleAfterMillis, long busWaitMillis) {
        waitMillis = busWaitMillis;
        feed.redeclare(new SourceSpec(name(), List.of(), Map.of(), staleAfterMillis, null, null, null));
    }

    public void hear(Letter.News news) {
        lagMillis = news.lagMillis();
        feed.client().receive(news.frame());
        if (feed.client().isIn(news.frame().session())
                && !(silent.isEmpty() && news.silent().isEmpty())) {
            silent = Set.copyOf(news.silent());
            feed.items().forEach(item -> item.staleAtItsHub(silent.contains(item.name())));
        }
    }

    public void close() {
        hold(List.of());
        feed.stop();
        feeds.relays().remove(feed);
    }

    /** What an update's way may take beyond a round trip's measure. */
    long extraMillis() {
        return lagMillis + waitMillis;
    }

    void send(Order order) {
        post.accept(order);
    }
}
