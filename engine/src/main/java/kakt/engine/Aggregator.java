package kakt.engine;

import java.util.function.Consumer;
import kakt.engine.band.Bands;
import kakt.engine.bounds.Signals;
import kakt.engine.cea.Cea;
import kakt.engine.feed.Feed;
import kakt.engine.feed.Feeds;
import kakt.engine.hub.Hubs;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.protocol.Protocol;
import kakt.engine.status.NetworkStatus;
import kakt.engine.turn.Turn;
import kakt.engine.watch.Watches;

/**
 * The centre: takes an event and the time, and returns what to store, announce and send. One thread owns it. Unless
 * its memory is empty, its first event is {@link Event.Restarted}.
 */
public final class Aggregator {
    private static final long TICK_MILLIS = 1_000;
    private static final long CHECKPOINT_MILLIS = 60_000;
    private static final long LAG_THAT_OPENS_SELECTORS_MILLIS = 1_000;
    private static final long LONGEST_WAIT_FOR_THE_CLOCK_MILLIS = 10_000;

    private final Turn turn;
    private final Feeds feeds;
    private final Watches watches;
    private final Hubs hubs;
    private final Catalog catalog;
    private final Replay replay;
    private final Glance glance;
    private long lastTickMillis;
    private long nextTickMillis;
    private long nextCheckpointMillis;

    /** The epoch must be positive, and higher than that of any earlier aggregator; the start time in ms will do. */
    public Aggregator(Settings settings, long epoch, Memory memory) {
        turn = new Turn(settings, epoch);
        Signals signals = new Signals();
        Protocol protocol = settings.strategy().isFromThePaper() ? new Cea(turn) : new Bands(turn);
        feeds = new Feeds(turn, signals, protocol, memory);
        watches = new Watches(turn, signals, protocol, memory);
        hubs = new Hubs(turn, signals, feeds, memory, () -> watches.judge(/* atBarrier= */ false));
        catalog = new Catalog(turn, signals, watches, feeds, hubs);
        replay = new Replay(turn, watches, feeds);
        glance = new Glance(watches, feeds, signals);
        nextTickMillis = settings.watchesSilence() ? 0 : Turn.NEVER;
    }

    /** The time is that at which the event joined the queue; a time before the last one counts as the last one. */
    public Outcome accept(Event event, long nowMillis) {
        if (event instanceof Event.Restarted restarted) {
            turn.catchingUp(true);
            feeds.restarted(restarted.messages());
            return turn.end();
        }
        ringAlarmsBefore(nowMillis);
        turn.advanceTo(nowMillis);
        handle(event);
        watches.judge(/* atBarrier= */ false);
        hubs.read();
        if (event instanceof Event.Tick) {
            lastTickMillis = Math.max(lastTickMillis, nowMillis);
            ringAlarmsBefore(turn.nowMillis() + 1);
        }
        feeds.flush();
        hubs.depart();
        replay.turnEnded();
        return turn.end();
    }

    /** When a {@link Event.Tick} is next wanted; at most a second after the last, if silence is watched. Cheap. */
    public long nextDeadlineMillis() {
        return Math.min(nextTickMillis, turn.nextAlarmMillis());
    }

    /**
     * Whether the clock that times its ticks has been set far back. Its own time stands still until that clock has caught
     * up, and so does every hold and deadline: replace it with a new one.
     */
    public boolean isAheadOf(long clockMillis) {
        return lastTickMillis > clockMillis + LONGEST_WAIT_FOR_THE_CLOCK_MILLIS;
    }

    public NetworkStatus network() {
        return hubs.status();
    }

    public Glance glance() {
        return glance;
    }

    private void ringAlarmsBefore(long millis) {
        while (turn.nextAlarmMillis() < millis) {
            turn.ringNextAlarms();
            watches.judge(/* atBarrier= */ false);
            hubs.read();
        }
    }

    private void handle(Event event) {
        if (event instanceof Event.FrameArrived arrived) {
            feeds.receive(arrived);
        } else if (event instanceof Event.Published message) {
            feeds.receive(message);
        } else if (event instanceof Event.Barrier barrier) {
            replay.reach(barrier);
        } else if (event instanceof Event.HopArrived arrived) {
            hubs.receive(arrived.hop());
        } else if (event instanceof Event.Tick tick) {
            tick(tick.lagMillis());
        } else if (event instanceof Event.Polled answer) {
            withSource(answer.source(), feed -> feed.polls().receive(answer));
        } else if (event instanceof Event.LastValues answer) {
            withSource(answer.source(), feed -> feed.plain().receive(answer));
        } else {
            obey(event);
        }
    }

    private void obey(Event command) {
        if (command instanceof Event.Apply apply) {
            catalog.apply(apply);
        } else if (command instanceof Event.DeleteQuery delete) {
            catalog.deleteQuery(delete.name(), /* dryRun= */ false);
            hubs.queriesChanged();
        } else if (command instanceof Event.Get get) {
            hubs.get(get.from(), get.request());
        } else if (command instanceof Event.AddSources add) {
            catalog.addSources(add.names());
        } else if (command instanceof Event.DeleteSource delete) {
            catalog.deleteSource(delete.name(), /* dryRun= */ false);
        } else if (command instanceof Event.ReplayStarted started) {
            replay.start(started);
        } else if (command instanceof Event.ReplayEnded ended) {
            replay.end(ended);
        } else if (command instanceof Event.CaughtUp caughtUp && caughtUp.epoch() == turn.epoch()) {
            turn.catchingUp(false);
            feeds.caughtUp();
            hubs.start();
            watches.recastAll();
        }
    }

    private void tick(long lagMillis) {
        turn.ticked(lagMillis);
        if (lagMillis > LAG_THAT_OPENS_SELECTORS_MILLIS) {
            feeds.openSelectors();
        }
        if (turn.settings().watchesSilence()) {
            nextTickMillis = turn.nowMillis() + TICK_MILLIS;
            if (turn.nowMillis() >= nextCheckpointMillis && !turn.catchingUp()) {
                nextCheckpointMillis = turn.nowMillis() + CHECKPOINT_MILLIS;
                turn.store(new Change.SaveAlive(turn.nowMillis()));
                feeds.storeCheckpoints();
            }
        }
    }

    /** An answer may outlive its source. */
    private void withSource(String source, Consumer<Feed> action) {
        Feed feed = feeds.find(source);
        if (feed != null) {
            action.accept(feed);
        }
    }
}
