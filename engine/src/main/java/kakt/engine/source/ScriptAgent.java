package kakt.engine.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kakt.engine.Decimal;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.engine.wire.Span;

/**
 * Runs a {@link SourceAgent} for a script that can only compare each value with two numbers. Between its posts the
 * script's values are not known here, so orders wait for the next post, and the windows never reach outside the
 * agent's bands. To the aggregator it is a client source whose delay includes the script's. Not thread-safe.
 */
public final class ScriptAgent {
    /** The order after a dropped one makes the agent start over. */
    private static final int MOST_WAITING_ORDERS = 1000;

    /**
     * An item's present value.
     *
     * @param changes how many updates have changed it since it was last posted
     */
    public record Reading(String item, Decimal value, int changes) {}

    private final SourceAgent agent;
    private final List<Order> waiting = new ArrayList<>();
    private Map<String, Span> granted = Map.of();

    /** The session is as for a {@link SourceAgent}. */
    public ScriptAgent(long session) {
        agent = new SourceAgent(session, false);
    }

    public void receive(Order order) {
        if (waiting.size() < MOST_WAITING_ORDERS) {
            waiting.add(order);
        }
    }

    /** Whether the script must post now. */
    public boolean wantsPost() {
        return !waiting.isEmpty();
    }

    public long session() {
        return agent.session();
    }

    public long beatMillis() {
        return agent.beatMillis();
    }

    /** Takes every value that has changed since the last post, and returns the frames to send: at least a beat. */
    public List<Frame> post(List<Reading> readings, long timeMillis) {
        agent.requireRoomFor(readings.stream().map(Reading::item).toList());
        readings.forEach(reading -> agent.update(reading.item(), reading.value(), timeMillis, reading.changes()));
        List<Frame> frames = new ArrayList<>();
        Optional.ofNullable(agent.land()).ifPresent(frames::add);
        waiting.stream().map(agent::obey).filter(Objects::nonNull).forEachOrdered(frames::add);
        waiting.clear();
        return frames.isEmpty() ? List.of(agent.beat()) : frames;
    }

    /** The frame that follows the script's last post. */
    public Frame close() {
        return agent.close();
    }

    /** The windows that differ from those returned before. */
    public Map<String, Span> newWindows() {
        Map<String, Span> before = granted;
        granted = agent.windows();
        Map<String, Span> changed = new LinkedHashMap<>(granted);
        changed.entrySet().removeIf(window -> window.getValue().equals(before.get(window.getKey())));
        return changed;
    }
}
