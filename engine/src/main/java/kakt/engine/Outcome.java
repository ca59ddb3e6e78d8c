package kakt.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Alert;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Hop;
import kakt.engine.memory.Change;
import kakt.engine.query.Poll;
import kakt.engine.wire.Order;
import org.jspecify.annotations.Nullable;

/**
 * What an event calls for. Commit {@link #changes()} and {@link #alerts()} together, then do the rest, in order.
 * The engine fills it; callers only read.
 */
public final class Outcome {
    /** An order for a source that uses the client library. */
    public record Dispatch(String source, Order order) {}

    /** A selector may hide a value that lies strictly between the two; either may be infinite. */
    public record Window(double low, double high) {}

    /**
     * Set the source's selector to hide what lies inside these windows (none: open it), and then do as for a
     * {@link Read}. Requests for one source are carried out in order, and retried until they succeed.
     */
    public record Selector(String source, long version, Map<String, Window> windows) {}

    /** Read the source's last values from the broker, and put them on the queue as {@link Event.LastValues}. */
    public record Read(String source, long version) {}

    /** Make one request at once, outside the engine's turn, and put its end on the queue as {@link Event.Polled}. */
    public record PollRequest(String source, long id, Poll poll, List<String> items) {}

    /** Part of the event was not taken; its message belongs on the dead-letter queue. */
    public record Refusal(String source, String reason) {}

    /** What a command changed, or in a dry run would change. Enums are lower case wherever users see them. */
    public record Difference(Action action, Subject subject, String name, List<String> fields) {
        public enum Action {
            CREATED,
            UPDATED,
            UNCHANGED,
            REMOVED
        }

        public enum Subject {
            QUERY,
            RECEIVER,
            HUBS,
            SOURCE
        }
    }

    /**
     * The answer to a barrier. If {@code orders} is empty the protocol has settled. Otherwise wait until each
     * named source has received so many orders in all since the replay started, send what they caused, and
     * repeat the barrier.
     *
     * @param running false if the aggregator knows of no replay, as after a restart
     * @param wakeAtMillis the trace time at which a {@code for} falls due, or Long.MAX_VALUE
     */
    public record BarrierAnswer(long id, boolean running, Map<String, Long> orders, long wakeAtMillis) {}

    private final List<Change> changes;
    private final List<Alert> alerts;
    private final List<Dispatch> orders;
    private final List<Selector> selectors;
    private final List<Read> reads;
    private final List<PollRequest> polls;
    private final List<Hop> hops;
    private final List<Answer> answers;
    private final List<Refusal> refusals;
    private final List<Difference> differences;
    private @Nullable BarrierAnswer barrier;
    private @Nullable String rejection;

    /** An outcome to fill. */
    public Outcome() {
        changes = new ArrayList<>();
        alerts = new ArrayList<>();
        orders = new ArrayList<>();
        selectors = new ArrayList<>();
        reads = new ArrayList<>();
        polls = new ArrayList<>();
        hops = new ArrayList<>();
        answers = new ArrayList<>();
        refusals = new ArrayList<>();
        differences = new ArrayList<>();
    }

    private Outcome(Outcome filled) {
        changes = drain(filled.changes);
        alerts = drain(filled.alerts);
        orders = drain(filled.orders);
        selectors = drain(filled.selectors);
        reads = drain(filled.reads);
        polls = drain(filled.polls);
        hops = drain(filled.hops);
        answers = drain(filled.answers);
        refusals = drain(filled.refusals);
        differences = drain(filled.differences);
        barrier = filled.barrier;
        rejection = filled.rejection;
    }

    /** Moves all that it holds to a new outcome, which cannot be changed. */
    public Outcome drain() {
        Outcome drained = new Outcome(this);
        barrier = null;
        rejection = null;
        return drained;
    }

    public List<Change> changes() {
        return changes;
    }

    public List<Alert> alerts() {
        return alerts;
    }

    public List<Dispatch> orders() {
        return orders;
    }

    public List<Selector> selectors() {
        return selectors;
    }

    public List<Read> reads() {
        return reads;
    }

    public List<PollRequest> polls() {
        return polls;
    }

    /** Each goes to the hub that its link leads to, here or in another server. Any may be lost. */
    public List<Hop> hops() {
        return hops;
    }

    public List<Answer> answers() {
        return answers;
    }

    public List<Refusal> refusals() {
        return refusals;
    }

    /** Empty after a delete of something that does not exist. */
    public List<Difference> differences() {
        return differences;
    }

    public @Nullable BarrierAnswer barrier() {
        return barrier;
    }

    /** Why a command was refused whole, if it was. */
    public @Nullable String rejection() {
        return rejection;
    }

    public boolean isEmpty() {
        int decided = changes.size() + alerts.size() + refusals.size() + differences.size();
        int sent = orders.size() + selectors.size() + reads.size() + polls.size() + hops.size() + answers.size();
        return decided + sent == 0 && barrier == null && rejection == null;
    }

    public void answer(BarrierAnswer answer) {
        barrier = answer;
    }

    public void reject(String reason) {
        rejection = reason;
    }

    private static <T> List<T> drain(List<T> list) {
        if (list.isEmpty()) {
            return List.of();
        }
        List<T> all = List.copyOf(list);
        list.clear();
        return all;
    }
}
