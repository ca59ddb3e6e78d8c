package kakt.engine;

import java.util.List;
import java.util.Map;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Request;
import kakt.engine.query.Plan;
import kakt.engine.wire.Frame;
import org.jspecify.annotations.Nullable;

/** All that can happen to an {@link Aggregator}. Every event comes through one queue, in order. */
public sealed interface Event {
    /**
     * Time has passed. Send one when {@link Aggregator#nextDeadlineMillis()} is due.
     *
     * @param lagMillis how long this tick waited in the queue
     */
    record Tick(long lagMillis) implements Event {}

    /** A frame from the client library. */
    record FrameArrived(String source, Frame frame) implements Event {}

    /**
     * One message of a plain publisher; its values land together.
     *
     * @param id the broker's id of the message, which rises across restarts
     * @param timeMillis the publisher's time, if it gave one
     * @param arrivedAtMillis when the broker took the message
     */
    record Published(
            String source, long id, @Nullable Long timeMillis, long arrivedAtMillis, Map<String, Decimal> values)
            implements Event {}

    /**
     * The answer to an {@link Outcome.Selector} or an {@link Outcome.Read}: each item's last message.
     *
     * @param version copied from the request; one made by an earlier aggregator is ignored
     */
    record LastValues(String source, long version, List<Published> messages) implements Event {}

    /**
     * The end of an {@link Outcome.PollRequest}. Every request ends in exactly one, in at most ten seconds.
     *
     * @param id copied from the request
     * @param values those that could be read; a reply of "not modified" repeats the earlier ones
     * @param failure why values are missing, if any are; it holds no secret
     * @param retryAfterMillis how long the source asked to be left alone, or 0
     */
    record Polled(
            String source,
            long id,
            Map<String, Decimal> values,
            @Nullable String failure,
            long retryAfterMillis) implements Event {}

    /**
     * Tells a new aggregator what the broker kept. Give it once, before anything from the queue. Then open
     * every selector, and put {@link CaughtUp} on the queue.
     *
     * @param messages each item's last plain message, from properties and JSON bodies alike, in any order
     */
    record Restarted(List<Published> messages) implements Event {}

    /** All that was in the queue at the restart has been given. One of another epoch is ignored. */
    record CaughtUp(long epoch) implements Event {}

    /** A message for one of the hubs that run here. */
    record HopArrived(Hop hop) implements Event {}

    /**
     * Asks for present values. Exactly one {@link Outcome#answers() answer} follows, in this turn or a later one.
     *
     * @param from the hub or host that asks; null for the first hub that runs here
     */
    record Get(@Nullable String from, Request request) implements Event {}

    /** Replaces each named query and source whole; with {@code prune}, removes what other files declared. */
    record Apply(Plan plan, boolean prune, boolean dryRun) implements Event {}

    record DeleteQuery(String name) implements Event {}

    /** Makes sure that these sources exist. */
    record AddSources(List<String> names) implements Event {}

    record DeleteSource(String name) implements Event {}

    /**
     * A trace of these items is about to be played through these sources. The items' values are forgotten, and the queries'
     * {@code for} runs on the time of {@link Barrier}s. In lockstep their queries are judged at barriers alone, and
     * their selectors stay open. A replay that sends no barrier for half a minute has ended.
     */
    record ReplayStarted(List<String> sources, List<String> items, boolean lockstep) implements Event {}

    /**
     * Every row of the trace up to this time has been given to its source, every order announced by earlier
     * answers has been applied, and every frame that came of either is ahead in the queue. It is always answered,
     * by {@link Outcome#barrier()}. A paced replay sends a few each second and need not wait for the answers.
     *
     * <p>In lockstep, if the answer's {@code wakeAtMillis} comes before the next row's time, send a barrier for
     * that time before giving the row.
     *
     * @param id copied into the answer
     */
    record Barrier(long id, long traceMillis) implements Event {}

    /** Answered like a barrier, once: its outcome holds whatever alerts were still held back. */
    record ReplayEnded(long id) implements Event {}
}
