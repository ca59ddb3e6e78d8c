package kakt.engine.hub;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kakt.engine.Decimal;
import kakt.engine.bounds.Origin;
import kakt.engine.bus.Letter;
import kakt.engine.bus.Reading;
import kakt.engine.feed.Following;
import kakt.engine.source.SourceAgent;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import org.jspecify.annotations.Nullable;

/**
 * A standing sub-query at the hub that holds its items. The hub runs a source's own agent over their exact values, so
 * it keeps the asker's partial sums and bands, and speaks only when one is left.
 *
 * <p>Updates from several sources are gathered for as long as one can be under way, so that moves made together cancel.
 * When an item turns stale, recovers or loses its value, a new session tells the asker every value afresh.
 */
final class Supply implements Following.Follower {
    private final Turn turn;
    private final Following following;
    private final Letter.Want want;
    private final int digest;
    private final long beatMillis;
    private final Consumer<Letter> post;
    private final Map<String, Reading> latest = new LinkedHashMap<>();
    private final Map<String, Reading> gathered = new LinkedHashMap<>();
    private final List<Order> orders = new ArrayList<>();
    private final Map<String, @Nullable Origin> originOf = new HashMap<>();
    private final Alarm landing;
    private final Alarm beat;
    private @Nullable SourceAgent agent;
    private List<String> silent = List.of();
    private List<Origin> origins = List.of();
    private long session;
    private long delayMillis;
    private long gatherMillis;

    /** Its sessions will be higher than the given one. */
    Supply(Turn turn, Following following, Letter.Want want, long beatMillis, long session, Consumer<Letter> post) {
        this.turn = turn;
        this.following = following;
        this.want = want;
        digest = want.digest();
        this.beatMillis = beatMillis;
        this.session = session;
        this.post = post;
        landing = turn.alarm(this::land);
        beat = turn.alarm(() -> say(agent == null ? begin() : agent.beat()));
        beat.set(turn.nowMillis() + beatMillis);
        want.items().forEach(item -> following.follow(item, this));
    }

    Letter.Want want() {
        return want;
    }

    long session() {
        return session;
    }

    @Override
    public void heard(Reading reading) {
        gathered.put(reading.item(), reading);
        landing.setNoLaterThan(turn.nowMillis() + gatherMillis);
    }

    void obey(Order order) {
        orders.add(order);
        landing.setNoLaterThan(turn.nowMillis());
    }

    /** A beat shows the asker whether it has missed anything. */
    void speakUp() {
        if (agent != null) {
            say(agent.beat());
        }
    }

    void close() {
        landing.cancel();
        beat.cancel();
        want.items().forEach(item -> following.leave(item, this));
    }

    /** The first frame waits for every value, but no longer than a beat. */
    private void land() {
        measureSources();
        boolean upset = false;
        for (Reading reading : gathered.values()) {
            Reading before =
                    reading.value() == null ? latest.remove(reading.item()) : latest.put(reading.item(), reading);
            upset |= before == null ? reading.stale() && reading.value() != null : isUpset(before, reading);
        }
        if (agent == null ? latest.size() == want.items().size() : upset) {
            say(begin());
        } else if (agent != null) {
            say(feed(agent, gathered).land());
        }
        for (Order order : orders) {
            say(agent == null ? null : agent.obey(order));
        }
        gathered.clear();
        orders.clear();
    }

    private static boolean isUpset(Reading before, Reading after) {
        return after.value() == null || before.stale() != after.stale();
    }

    private Frame begin() {
        silent = latest.values().stream()
                .filter(Reading::stale)
                .map(Reading::item)
                .toList();
        agent = SourceAgent.ofHub(session);
        return feed(agent, latest).startOver();
    }

    private static SourceAgent feed(SourceAgent agent, Map<String, Reading> readings) {
        readings.forEach((item, reading) -> {
            Decimal value = reading.value();
            if (value != null) {
                agent.update(item, value, reading.timeMillis());
            }
        });
        return agent;
    }

    /** An item that changes hands is heard of, so only then are all of them looked at. */
    private void measureSources() {
        if (gathered.keySet().stream().anyMatch(item -> !Objects.equals(following.origin(item), originOf.get(item)))) {
            want.items().forEach(item -> originOf.put(item, following.origin(item)));
            origins = originOf.values().stream()
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
        }
        delayMillis = origins.stream().mapToLong(Origin::delayMillis).max().orElse(0);
        gatherMillis = origins.size() > 1 ? delayMillis : 0;
    }

    private void say(@Nullable Frame frame) {
        if (frame != null) {
            session = frame.session();
            beat.set(turn.nowMillis() + beatMillis);
            post.accept(new Letter.News(frame, digest, silent, delayMillis + gatherMillis));
        }
    }
}
