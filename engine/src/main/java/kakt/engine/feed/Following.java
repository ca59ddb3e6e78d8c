package kakt.engine.feed;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.bounds.Edge;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signals;
import kakt.engine.bus.Reading;
import kakt.engine.turn.Turn;
import kakt.engine.wire.BandRule;
import org.jspecify.annotations.Nullable;

/**
 * Gives an item's exact value to whoever needs more than bounds. While it is followed its source streams it, its
 * selector is open, or it is polled every second.
 */
public final class Following {
    private static final long POLL_MILLIS = 1_000;

    /** Hears the present value once that is certain, and then each change. It may hear a value twice. */
    public interface Follower {
        void heard(Reading reading);
    }

    private record Followed(long sinceMillis, Set<Follower> followers) {}

    private final Turn turn;
    private final Signals signals;
    private final Map<Signal, Followed> followed = new HashMap<>();
    private final Set<Signal> changed = new LinkedHashSet<>();

    public Following(Turn turn, Signals signals) {
        this.turn = turn;
        this.signals = signals;
    }

    public void follow(String item, Follower follower) {
        Signal signal = signals.named(item);
        followed.computeIfAbsent(signal, first -> new Followed(turn.nowMillis(), new LinkedHashSet<>()))
                .followers()
                .add(follower);
        signal.follow(changed::add);
        changed.add(signal);
    }

    public void leave(String item, Follower follower) {
        Signal signal = signals.named(item);
        Followed entry = followed.get(signal);
        if (entry != null
                && entry.followers().remove(follower)
                && entry.followers().isEmpty()) {
            followed.remove(signal);
            signal.follow(null);
        }
        signals.dropIfUnused(signal);
    }

    /** The source of an item, if it has one. */
    public @Nullable Origin origin(String item) {
        Signal signal = signals.find(item);
        return signal == null ? null : signal.origin();
    }

    /** Tells the followers what the turn has brought, and says whether there was anything to look at. */
    public boolean tell() {
        if (changed.isEmpty() || turn.catchingUp()) {
            return false;
        }
        List<Signal> signalsInHand = List.copyOf(changed);
        changed.clear();
        for (Signal signal : signalsInHand) {
            Followed entry = followed.get(signal);
            if (entry != null && (makeCertain(signal, entry.sinceMillis()) || signal.isSilent())) {
                Reading reading = new Reading(
                        signal.name(),
                        signal.hasValue() ? signal.value() : null,
                        signal.timeMillis(),
                        signal.isSilent(),
                        turn.nowMillis());
                List.copyOf(entry.followers()).forEach(follower -> follower.heard(reading));
            }
        }
        return true;
    }

    /** Asks for what it takes, and returns whether the value, or the lack of one, is certain already. */
    private boolean makeCertain(Signal signal, long sinceMillis) {
        if (signal.tap() instanceof Polling polling) {
            boolean fresh = polling.heardAtMillis() >= sinceMillis;
            polling.pollBy(turn.nowMillis() + (fresh ? POLL_MILLIS : 0));
            return fresh;
        }
        boolean exact = signal.at(Edge.LOW) == signal.at(Edge.HIGH);
        if (signal.tap() instanceof Window window) {
            window.open();
        } else if (signal.tap() instanceof Band band
                && !(band.streams() && (band.isConfirmed() || band.isAnswerDue()))) {
            band.grant(BandRule.streaming(signal.value().doubleValue()), true);
        }
        return exact || !signal.hasValue();
    }
}
