package kakt.engine;

import java.util.List;
import java.util.Optional;
import kakt.engine.bounds.Signals;
import kakt.engine.feed.Feed;
import kakt.engine.feed.Feeds;
import kakt.engine.feed.Polling;
import kakt.engine.feed.Traffic;
import kakt.engine.query.Query;
import kakt.engine.status.QueryBrief;
import kakt.engine.status.QueryStatus;
import kakt.engine.status.SourceBrief;
import kakt.engine.status.SourceStatus;
import kakt.engine.watch.Watches;

/**
 * Reads an aggregator a part at a time, for those who look often: bounds are worked out only for what is named. It
 * changes nothing, and only the aggregator's thread may use it.
 */
public final class Glance {
    private final Watches watches;
    private final Feeds feeds;
    private final Signals signals;

    Glance(Watches watches, Feeds feeds, Signals signals) {
        this.watches = watches;
        this.feeds = feeds;
        this.signals = signals;
    }

    public List<QueryBrief> queries() {
        return watches.briefs();
    }

    /** At most so many, in the order of their names. */
    public List<QueryStatus> queriesAfter(String name, int most) {
        return watches.statusesAfter(name).limit(most).toList();
    }

    public Optional<QueryStatus> query(String name) {
        return Optional.ofNullable(watches.status(name));
    }

    /** Whether the query's bounds rest on a polled item, which may have moved since. */
    public boolean restsOnPolls(Query query) {
        return query.items().keySet().stream()
                .map(signals::find)
                .anyMatch(item -> item != null && item.tap() instanceof Polling);
    }

    public List<SourceBrief> sources() {
        return feeds.withRelays().map(Feed::brief).toList();
    }

    /** At most so many, in the order of their names. */
    public List<SourceStatus> sourcesAfter(String name, int most) {
        return feeds.statusesAfter(name, most);
    }

    public Optional<SourceStatus> sourceWithItems(String name) {
        return feeds.findWithRelays(name).map(Feed::status);
    }

    public Optional<SourceBrief> source(String name) {
        return feeds.findWithRelays(name).map(Feed::brief);
    }

    public List<String> itemsOf(String source) {
        return feeds.findWithRelays(source).map(Feed::itemNames).orElse(List.of());
    }

    public Optional<SourceStatus.Item> item(String name) {
        return Optional.ofNullable(signals.find(name)).map(Traffic::status);
    }

    public long lastAlertSequence() {
        return watches.lastAlertSequence();
    }
}
