package kakt.engine.hub;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import kakt.engine.bus.Letter;
import kakt.engine.feed.Following;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Order;

/** The standing sub-queries at one hub: at most one from each other hub, and only while that hub renews it. */
final class Supplies {
    private static final long SESSIONS_PER_MILLI = 1_000;

    private record Lease(Supply supply, Alarm expiry) {}

    private final Turn turn;
    private final Following following;
    private final Set<String> held;
    private final Rhythm rhythm;
    private final BiConsumer<String, Letter> post;
    private final Map<String, Lease> byAsker = new HashMap<>();
    private long lastSession;

    Supplies(Turn turn, Following following, List<String> held, Rhythm rhythm, BiConsumer<String, Letter> post) {
        this.turn = turn;
        this.following = following;
        this.held = Set.copyOf(held);
        this.rhythm = rhythm;
        this.post = post;
    }

    /** One that names an item which the hub does not hold goes unanswered, so the asker's queries turn stale. */
    void want(String asker, Letter.Want want) {
        Lease lease = byAsker.get(asker);
        if (lease != null && lease.supply().want().equals(want)) {
            lease.supply().speakUp();
        } else {
            end(asker);
            lease = want.items().isEmpty() || !held.containsAll(want.items()) ? null : begin(asker, want);
        }
        if (lease != null) {
            lease.expiry().set(turn.nowMillis() + rhythm.leaseMillis());
        }
    }

    void obey(String asker, Order order) {
        Lease lease = byAsker.get(asker);
        if (lease != null) {
            lease.supply().obey(order);
        }
    }

    void close() {
        List.copyOf(byAsker.keySet()).forEach(this::end);
    }

    private Lease begin(String asker, Letter.Want want) {
        long session = Math.max(lastSession, turn.nowMillis() * SESSIONS_PER_MILLI);
        Supply supply =
                new Supply(turn, following, want, rhythm.beatMillis(), session, letter -> post.accept(asker, letter));
        Lease lease = new Lease(supply, turn.alarm(() -> end(asker)));
        byAsker.put(asker, lease);
        return lease;
    }

    private void end(String asker) {
        Lease lease = byAsker.remove(asker);
        if (lease != null) {
            lastSession = Math.max(lastSession, lease.supply().session());
            lease.supply().close();
            lease.expiry().cancel();
        }
    }
}
