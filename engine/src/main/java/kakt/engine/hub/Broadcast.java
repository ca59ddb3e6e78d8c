package kakt.engine.hub;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kakt.engine.bus.Reading;
import kakt.engine.feed.Following;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/** Passes on each change of the items that a hub disseminates, and repeats them so that a quiet item stays young. */
final class Broadcast implements Following.Follower {
    private final Turn turn;
    private final Following following;
    private final List<String> items;
    private final long repeatMillis;
    private final Consumer<Reading> sender;
    private final Map<String, Reading> sent = new HashMap<>();
    private final Alarm repeat;

    Broadcast(Turn turn, Following following, List<String> items, long repeatMillis, Consumer<Reading> sender) {
        this.turn = turn;
        this.following = following;
        this.items = items;
        this.repeatMillis = repeatMillis;
        this.sender = sender;
        repeat = turn.alarm(this::repeat);
        repeat.set(items.isEmpty() ? Turn.NEVER : turn.nowMillis());
    }

    @Override
    public void heard(Reading reading) {
        Reading last = sent.put(reading.item(), reading);
        if (last == null || last.stale() != reading.stale() || !Objects.equals(last.value(), reading.value())) {
            sender.accept(reading);
        }
    }

    void close() {
        repeat.cancel();
        items.forEach(item -> following.leave(item, this));
    }

    private void repeat() {
        sent.clear();
        items.forEach(item -> following.follow(item, this));
        repeat.set(turn.nowMillis() + repeatMillis);
    }
}
