package kakt.engine.hub;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import kakt.engine.bus.Reading;
import kakt.engine.feed.Following;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/** Reads local items once each: follows an item until its value is certain, or nobody can be waiting any more. */
final class Lookups implements Following.Follower {
    private final Turn turn;
    private final Following following;
    private final long timeoutMillis;
    private final Consumer<Reading> finder;

    /** The earliest comes first. */
    private final Map<String, Long> dueMillis = new LinkedHashMap<>();

    private final Alarm alarm;

    Lookups(Turn turn, Following following, long timeoutMillis, Consumer<Reading> finder) {
        this.turn = turn;
        this.following = following;
        this.timeoutMillis = timeoutMillis;
        this.finder = finder;
        alarm = turn.alarm(() -> giveUp(turn.nowMillis()));
    }

    void read(String item) {
        dueMillis.remove(item);
        dueMillis.put(item, turn.nowMillis() + timeoutMillis);
        alarm.setNoLaterThan(turn.nowMillis() + timeoutMillis);
        following.follow(item, this);
    }

    @Override
    public void heard(Reading reading) {
        end(reading.item());
        finder.accept(reading);
    }

    void close() {
        giveUp(Turn.NEVER);
    }

    private void giveUp(long untilMillis) {
        while (!dueMillis.isEmpty() && nextDueMillis() <= untilMillis) {
            end(dueMillis.keySet().iterator().next());
        }
        alarm.set(nextDueMillis());
    }

    private long nextDueMillis() {
        return dueMillis.isEmpty() ? Turn.NEVER : dueMillis.values().iterator().next();
    }

    private void end(String item) {
        dueMillis.remove(item);
        following.leave(item, this);
    }
}
