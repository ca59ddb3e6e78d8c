package kakt.engine.feed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signals;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.memory.SourceState;
import kakt.engine.protocol.Protocol;
import kakt.engine.query.Names;
import kakt.engine.query.SourceSpec;
import kakt.engine.status.SourceStatus;
import kakt.engine.turn.Room;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** The sources, and which of them each item belongs to: the declared one, or else the first to publish it. */
public final class Feeds {
    public static final int MOST_ITEMS_OF_A_SOURCE = 100_000;

    private final Turn turn;
    private final Signals signals;
    private final Protocol protocol;
    private final Map<String, Feed> byName = new LinkedHashMap<>();
    private final NavigableSet<String> sortedNames = new TreeSet<>();
    private final List<Feed> relays = new ArrayList<>();
    private final Queue<Feed> toFlush = new ArrayDeque<>();
    private final Backlog backlog = new Backlog();
    private long lastPollId;

    public Feeds(Turn turn, Signals signals, Protocol protocol, Memory memory) {
        this.turn = turn;
        this.signals = signals;
        this.protocol = protocol;
        lastPollId = turn.firstSerial();
        for (SourceState state : memory.sources()) {
            Feed feed = new Feed(turn, this, state);
            add(feed);
            state.spec().items().forEach(item -> feed.adopt(signals.named(item)));
        }
        memory.claims().forEach((item, source) -> {
            Feed feed = byName.get(source);
            if (feed != null && signals.named(item).origin() == null) {
                feed.adopt(signals.named(item));
            }
        });
        memory.states()
                .forEach(state -> state.staleSources().stream()
                        .map(byName::get)
                        .filter(Objects::nonNull)
                        .forEach(feed -> feed.liveness().wasStale(state.decidedAtMillis())));
    }

    public @Nullable Feed find(String name) {
        return byName.get(name);
    }

    /** The feed that a message names; if there is none, the message is refused. */
    private @Nullable Feed sender(String name) {
        Feed feed = byName.get(name);
        if (feed == null) {
            turn.outcome().refusals().add(new Outcome.Refusal(name, "there is no source named " + name));
        }
        return feed;
    }

    public Collection<Feed> all() {
        return byName.values();
    }

    /** At most so many, hubs included, in the order of their names. */
    public List<SourceStatus> statusesAfter(String name, int most) {
        return Stream.concat(
                        sortedNames.tailSet(name, false).stream().limit(most).map(byName::get),
                        relays.stream().filter(relay -> relay.name().compareTo(name) > 0))
                .sorted(Comparator.comparing(Feed::name))
                .limit(most)
                .map(Feed::status)
                .toList();
    }

    public Optional<Feed> findWithRelays(String name) {
        return Optional.ofNullable(byName.get(name))
                .or(() -> relays.stream()
                        .filter(relay -> relay.name().equals(name))
                        .findFirst());
    }

    public Stream<Feed> withRelays() {
        return Stream.concat(byName.values().stream(), relays.stream());
    }

    /** Makes a source that no file declares, unless it exists. */
    public Feed ensure(String name) {
        Feed feed = byName.get(name);
        if (feed == null) {
            feed = new Feed(turn, this, new SourceState(SourceSpec.of(name, List.of()), false, false, false, Map.of()));
            add(feed);
            feed.store();
            if (!turn.catchingUp()) {
                feed.liveness().expect();
            }
        }
        return feed;
    }

    /** An item that the source no longer declares stays with it only if it has a value, as if it had claimed it. */
    public void declare(SourceSpec spec) {
        Feed feed = ensure(spec.name());
        Set<String> before = Set.copyOf(feed.spec().items());
        Set<String> after = Set.copyOf(spec.items());
        for (Signal item : List.copyOf(feed.items())) {
            if (before.contains(item.name()) && !after.contains(item.name())) {
                if (item.hasValue() && !(item.tap() instanceof Polling)) {
                    turn.store(new Change.SaveClaim(item.name(), feed.name()));
                } else {
                    disown(feed, item);
                }
            }
        }
        feed.redeclare(spec);
        spec.items().stream().filter(item -> !before.contains(item)).forEach(item -> give(feed, signals.named(item)));
        feed.plain().reread();
        feed.store();
    }

    public void remove(Feed feed) {
        Set<String> declared = Set.copyOf(feed.spec().items());
        for (Signal item : List.copyOf(feed.items())) {
            if (!declared.contains(item.name())) {
                turn.store(new Change.DropClaim(item.name()));
            }
            disown(feed, item);
        }
        feed.stop();
        toFlush.remove(feed);
        byName.remove(feed.name());
        sortedNames.remove(feed.name());
        turn.outcome().selectors().removeIf(selector -> selector.source().equals(feed.name()));
        turn.outcome().orders().removeIf(order -> order.source().equals(feed.name()));
        turn.store(new Change.DropSource(feed.name()));
    }

    /** Queries may have come or gone. */
    public void queriesChanged() {
        byName.values().forEach(feed -> feed.polls().startWanted());
    }

    public void restarted(List<Event.Published> kept) {
        backlog.keep(kept);
        byName.values().forEach(Feed::resume);
    }

    public void receive(Event.FrameArrived arrived) {
        Feed feed = sender(arrived.source());
        if (feed != null) {
            feed.client().receive(arrived.frame());
        }
    }

    public void receive(Event.Published message) {
        backlog.releaseBefore(message.id(), this::recover);
        Feed feed = sender(message.source());
        if (feed != null) {
            feed.plain().receive(message);
        }
    }

    public void caughtUp() {
        backlog.releaseBefore(Long.MAX_VALUE, this::recover);
        for (Feed feed : byName.values()) {
            feed.client().caughtUp();
            feed.plain().open();
            feed.polls().startWanted();
            feed.liveness().expect();
            toFlush(feed);
        }
    }

    public void openSelectors() {
        byName.values().forEach(feed -> feed.plain().open());
    }

    public void storeCheckpoints() {
        for (Feed feed : byName.values()) {
            if (feed.checkpoint().isOutdated()
                    || feed.plain().isStoredAsFiltered() != feed.plain().mayHide()) {
                feed.store();
            }
        }
    }

    /** Sends the orders and polls that the turn has gathered. */
    public void flush() {
        for (int left = toFlush.size(); left > 0; left--) {
            Feed feed = toFlush.remove();
            feed.awaitsFlush = false;
            feed.flush();
        }
    }

    /** Hubs stand apart: no message or command can name one as a source. */
    List<Feed> relays() {
        return relays;
    }

    Protocol protocol() {
        return protocol;
    }

    long nextPollId() {
        return ++lastPollId;
    }

    void toFlush(Feed feed) {
        if (!feed.awaitsFlush) {
            feed.awaitsFlush = true;
            toFlush.add(feed);
        }
    }

    /** The item's signal, if the source may publish it; otherwise the message is refused. */
    @Nullable
    Signal admit(Feed feed, String item) {
        Signal own = feed.item(item);
        if (own != null) {
            return own;
        }
        String fault = claimFault(feed, item);
        if (fault != null) {
            feed.refuse(fault);
            return null;
        }
        Signal signal = signals.named(item);
        feed.adopt(signal);
        turn.store(new Change.SaveClaim(item, feed.name()));
        return signal;
    }

    private @Nullable String claimFault(Feed feed, String item) {
        try {
            Names.check("item", item);
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
        Signal signal = signals.find(item);
        if (signal != null && signal.origin() != null) {
            return "item " + item + " belongs to source " + signal.origin().name();
        }
        if (signal == null && !turn.room().fits(0, signals.size() + 1L)) {
            return Room.FULL;
        }
        return feed.items().size() < MOST_ITEMS_OF_A_SOURCE
                ? null
                : "a source may have at most " + MOST_ITEMS_OF_A_SOURCE + " items, and " + item + " is one more";
    }

    void give(Feed feed, Signal item) {
        if (item.origin() instanceof Feed owner) {
            turn.store(new Change.DropClaim(item.name()));
            if (owner.equals(feed)) {
                return;
            }
            owner.disown(item);
        }
        feed.adopt(item);
    }

    void disown(Feed feed, Signal item) {
        feed.disown(item);
        signals.dropIfUnused(item);
    }

    private void add(Feed feed) {
        byName.put(feed.name(), feed);
        sortedNames.add(feed.name());
    }

    private void recover(Event.Published kept) {
        Feed feed = byName.get(kept.source());
        if (feed != null) {
            feed.plain().recover(kept);
        }
    }
}
