package kakt.engine.bus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kakt.engine.bus.Cargo.SubQuery;
import org.jspecify.annotations.Nullable;

/**
 * A hub's end of one link, which carries one bus at a time. Routes that compete for it fill seats in proportion to
 * their priorities.
 *
 * <p>A stop passes nothing on until the whole bus is in. So an adaptive bus grows only while that spreads the link's
 * fixed delay; where bandwidth is the limit, small buses keep the next link busy too.
 */
final class Exit {
    /** A bus may take this many times as long to cross as the quickest did. */
    private static final int STRETCH = 8;

    private static final long LEAST_CROSSING_MILLIS = 25;

    private final List<Platform> platforms = new ArrayList<>();
    private @Nullable List<Waiting> crossing;
    private long leftAtMillis;
    private long quickestMillis = Long.MAX_VALUE;
    private int worthwhileResults = Route.Service.MOST_SEATS;
    private double served;

    List<Platform> platforms() {
        return platforms;
    }

    /** The bus that leaves now, if the link is free and one is ready. */
    @Nullable
    Bus dispatch(long nowMillis) {
        Platform platform = crossing != null ? null : nextInTurn(nowMillis);
        if (platform == null) {
            return null;
        }
        List<Waiting> aboard = platform.load(worthwhileResults, nowMillis);
        served = Math.max(served, platform.served);
        platform.served = served + (aboard.size() + 1.0) / platform.route().priority();
        crossing = aboard;
        leftAtMillis = nowMillis;
        return new Bus(
                platform.route().name(),
                aboard.stream()
                        .map(one -> toSend(one.cargo(), platform.route()))
                        .toList());
    }

    void crossed(long nowMillis) {
        if (crossing == null) {
            return;
        }
        long tookMillis = Math.max(LEAST_CROSSING_MILLIS, nowMillis - leftAtMillis);
        long results = crossing.stream()
                .filter(one -> !(one.cargo() instanceof SubQuery))
                .count();
        quickestMillis = Math.min(quickestMillis, tookMillis);
        long fitting = results * STRETCH * quickestMillis / tookMillis;
        if (results > 0 && (fitting < results || fitting > worthwhileResults)) {
            worthwhileResults = (int) Math.max(1, Math.min(Route.Service.MOST_SEATS, fitting));
        }
        crossing = null;
    }

    /** Takes back all that waits, and what was on a bus that may not have arrived. */
    List<Waiting> clear() {
        List<Waiting> all = new ArrayList<>(crossing == null ? List.of() : crossing);
        crossing = null;
        platforms.forEach(platform -> all.addAll(platform.clear()));
        return all;
    }

    private @Nullable Platform nextInTurn(long nowMillis) {
        platforms.forEach(platform -> platform.expire(nowMillis));
        return platforms.stream()
                .filter(Platform::isReady)
                .min(Comparator.comparingDouble(platform -> platform.served))
                .orElse(null);
    }

    /** A timetable has no use for tags. */
    private static Cargo toSend(Cargo cargo, Route route) {
        Trail trail = cargo.trail().further();
        return cargo instanceof SubQuery query && route.service().hasTimetable()
                ? new SubQuery(query.item(), query.asker(), List.of(), trail)
                : cargo.with(trail);
    }
}
