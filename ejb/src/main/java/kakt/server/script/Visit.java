package kakt.server.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import kakt.engine.source.ScriptAgent;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.engine.wire.Span;

/**
 * One run of a script that listens. Each reply has a new ticket, which the next POST must bear, so the agent never
 * counts on windows that the script did not get, nor takes a POST that a later one has overtaken. Thread-safe.
 */
final class Visit {
    private final String name =
            Long.toUnsignedString(UUID.randomUUID().getLeastSignificantBits(), Character.MAX_RADIX) + ".";
    private final ScriptAgent agent;
    private long replies;
    private boolean hasListened;
    private boolean over;
    private CompletableFuture<Void> bell = new CompletableFuture<>();

    /** What a POST calls for: the frames must be on the queue before the script gets the permit. */
    record Posted(List<Frame> frames, Permit permit) {}

    Visit(long session) {
        agent = new ScriptAgent(session);
    }

    synchronized Posted post(Posting posting, long nowMillis) {
        if (over || !(replies == 0 ? Posting.NEW : name + replies).equals(posting.ticket())) {
            throw new VoidTicket();
        }
        List<Frame> frames = new ArrayList<>(
                agent.post(posting.readings(), Objects.requireNonNullElse(posting.timeMillis(), nowMillis)));
        if (posting.last()) {
            frames.add(agent.close());
            end();
        }
        // A window that could not be taken back might hide a crossing that another source causes.
        Map<String, Span> windows = hasListened && !over ? agent.newWindows() : posting.points();
        return new Posted(frames, Permit.of(windows, name + ++replies, agent.beatMillis() / 1000.0));
    }

    /** Completes when the script must post, or fails with {@link VoidTicket}. Any ticket of this visit will do. */
    synchronized CompletableFuture<Void> listen(String ticket) {
        if (over || !ticket.startsWith(name)) {
            throw new VoidTicket();
        }
        hasListened = true;
        bell.complete(null);
        bell = agent.wantsPost() ? CompletableFuture.completedFuture(null) : new CompletableFuture<>();
        return bell.completeOnTimeout(null, agent.beatMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns whether the order was for this visit alone. */
    synchronized boolean take(Order order) {
        boolean ours = order.session() == agent.session();
        if (ours || order.session() == Order.ANY_SESSION) {
            agent.receive(order);
            bell.complete(null);
        }
        return ours;
    }

    synchronized void end() {
        over = true;
        bell.completeExceptionally(new VoidTicket());
    }
}
