package kakt.engine;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kakt.engine.bounds.Origin.Pace;
import kakt.engine.feed.Feed;
import kakt.engine.feed.Feeds;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import kakt.engine.watch.Watches;

/** The trace that is being played through some sources, if any; see {@link Event.ReplayStarted}. */
final class Replay {
    private static final long ABANDONED_MILLIS = 30_000;

    private final Turn turn;
    private final Watches watches;
    private final Feeds feeds;
    private final Alarm abandoned;
    private final Map<String, Feed> sources = new LinkedHashMap<>();
    private final Map<String, Long> ordersInAll = new LinkedHashMap<>();
    private final Set<String> unannounced = new LinkedHashSet<>();
    private final Set<String> announced = new LinkedHashSet<>();
    private long heardAtMillis;
    private boolean running;
    private boolean lockstep;
    private int ordersCounted;

    Replay(Turn turn, Watches watches, Feeds feeds) {
        this.turn = turn;
        this.watches = watches;
        this.feeds = feeds;
        abandoned = turn.alarm(this::endIfAbandoned);
    }

    void start(Event.ReplayStarted event) {
        end();
        running = true;
        lockstep = event.lockstep();
        turn.traceMillis(Long.MIN_VALUE);
        event.sources().stream()
                .map(feeds::find)
                .filter(Objects::nonNull)
                .forEach(feed -> sources.put(feed.name(), feed));
        Set<String> items = Set.copyOf(event.items());
        sources.values().forEach(feed -> feed.startReplay(lockstep ? Pace.LOCKSTEP : Pace.REPLAY, items));
        watches.replayStarted();
        heardAtMillis = turn.nowMillis();
        abandoned.set(turn.settings().watchesSilence() ? heardAtMillis + ABANDONED_MILLIS : Turn.NEVER);
    }

    /** Judging waits until the sources have been given time to obey every order, even one that a frame caused. */
    void reach(Event.Barrier barrier) {
        heardAtMillis = turn.nowMillis();
        if (running) {
            turn.traceMillis(barrier.traceMillis());
        }
        if (unannounced.isEmpty()) {
            announced.stream().map(sources::get).forEach(feed -> feed.client().confirmAll());
            announced.clear();
            watches.judge(/* atBarrier= */ true);
            feeds.flush();
            countOrders();
        }
        Map<String, Long> orders = new LinkedHashMap<>();
        unannounced.forEach(source -> orders.put(source, ordersInAll.getOrDefault(source, 0L)));
        announced.addAll(unannounced);
        unannounced.clear();
        turn.outcome().answer(new Outcome.BarrierAnswer(barrier.id(), running, orders, watches.nextRipeTraceMillis()));
    }

    void end(Event.ReplayEnded event) {
        turn.outcome().answer(new Outcome.BarrierAnswer(event.id(), running, Map.of(), Turn.NEVER));
        end();
    }

    /** Call when the turn's orders are complete. */
    void turnEnded() {
        countOrders();
        ordersCounted = 0;
    }

    private void countOrders() {
        for (; lockstep && ordersCounted < turn.outcome().orders().size(); ordersCounted++) {
            String source = turn.outcome().orders().get(ordersCounted).source();
            if (sources.containsKey(source)) {
                ordersInAll.merge(source, 1L, Long::sum);
                unannounced.add(source);
            }
        }
    }

    private void endIfAbandoned() {
        if (heardAtMillis + ABANDONED_MILLIS + turn.lagMillis() <= turn.nowMillis()) {
            end();
        } else {
            abandoned.set(heardAtMillis + ABANDONED_MILLIS + turn.lagMillis());
        }
    }

    private void end() {
        if (running) {
            watches.replayEnded();
            sources.values().forEach(Feed::endReplay);
            sources.clear();
            ordersInAll.clear();
            unannounced.clear();
            announced.clear();
            abandoned.cancel();
            running = false;
            lockstep = false;
            watches.judge(/* atBarrier= */ true);
        }
    }
}
