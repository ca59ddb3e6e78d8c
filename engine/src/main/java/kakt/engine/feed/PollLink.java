package kakt.engine.feed;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Event;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.memory.SourceState;
import kakt.engine.query.Poll;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import kakt.engine.wire.BandRule;
import org.jspecify.annotations.Nullable;

/**
 * Chooses, for each item of a source that can be polled, between push and poll. An item is pushed while the source
 * pushes it and the budget allows; a review on a timer gives the budget to the items that gain most.
 */
public final class PollLink {
    private static final long REVIEW_MILLIS = 30_000;

    /** A swap costs a few messages, so the newcomer must be clearly better. */
    private static final double INCUMBENT_ADVANTAGE = 1.5;

    private final Turn turn;
    private final Feed feed;
    private final PollQueue queue;
    private final Map<Signal, Polling> pollings = new LinkedHashMap<>();
    private final Map<Signal, Tap> pushTaps = new LinkedHashMap<>();
    private final Set<Signal> inBudget = new HashSet<>();
    private final Alarm review;
    private final Alarm pushSilence;
    private long triedAfterMillis = Turn.NEVER;
    private boolean pushLives;
    private boolean reviewed;

    PollLink(Turn turn, Feed feed) {
        this.turn = turn;
        this.feed = feed;
        queue = new PollQueue(turn, feed);
        review = turn.alarm(this::review);
        pushSilence = turn.alarm(() -> pushLives(false));
    }

    public void receive(Event.Polled answer) {
        queue.receive(answer);
    }

    @Nullable
    String failure() {
        return queue.failure();
    }

    /** Whether the source's silence may be only for want of asking. */
    boolean hasYetToTry() {
        return !pollings.isEmpty() && !queue.isUnanswered();
    }

    /** The tap through which a value that was pushed counts. */
    Tap route(Signal signal, Tap pushTap) {
        if (pollings.isEmpty() && pushTap instanceof Band && pushTap.equals(signal.tap())) {
            return pushTap;
        }
        pushTaps.put(signal, pushTap);
        Polling polling = pollings.get(signal);
        if (polling == null) {
            return pushTap;
        }
        polling.pushed();
        Tap tap = choose(signal);
        if (tap.equals(polling) && !signal.tap().equals(polling)) {
            signal.tap(polling);
            polling.start();
        }
        return tap;
    }

    /** Replaces the tap through which a signal was pushed, unless it has been pushed another way since. */
    void retap(Signal signal, Tap before, Tap after) {
        if (pushTaps.replace(signal, before, after)) {
            reroute(signal);
        }
    }

    /** Push counts as failed at half the deadline, which leaves time to poll before the source is stale. */
    void pushHeard(long atMillis) {
        if (feed.spec().poll() != null && turn.settings().watchesSilence()) {
            pushSilence.set(atMillis + feed.spec().staleAfterMillis() / 2);
        }
        if (!pushLives) {
            pushLives(true);
        }
    }

    void adopted(Signal signal) {
        if (feed.spec().poll() != null) {
            pollings.computeIfAbsent(signal, item -> new Polling(turn, this, feed, item));
            SourceState.Item stored = feed.checkpoint().of(signal);
            if (stored != null && !signal.hasValue()) {
                signal.moves(0, stored.variance());
            }
            reroute(signal);
        }
    }

    void disowned(Signal signal) {
        pushTaps.remove(signal);
        inBudget.remove(signal);
        Polling polling = pollings.remove(signal);
        if (polling != null) {
            polling.stop();
        }
    }

    /** The source's declaration has changed, or its values are gone. */
    void reset() {
        stop();
        pollings.clear();
        inBudget.clear();
        pushTaps.keySet().removeIf(signal -> !signal.hasValue());
        pushHeard(turn.nowMillis());
        feed.items().forEach(feed.spec().poll() == null ? this::reroute : this::adopted);
    }

    /** Queries may have come or gone. */
    void startWanted() {
        pollings.values().forEach(Polling::start);
    }

    void queue(Polling item, boolean first) {
        queue.add(item, first);
    }

    /** Finds out whether a failure is one item's or the source's, with one poll in each silence. */
    void tryAnotherItem() {
        if (triedAfterMillis != feed.liveness().heardAtMillis()) {
            triedAfterMillis = feed.liveness().heardAtMillis();
            pollings.values().stream()
                    .filter(item -> item.isWanted() && !item.isUnderway())
                    .findFirst()
                    .ifPresent(Polling::pollSoon);
        }
    }

    boolean isQueuedFirst(Polling item) {
        return queue.isUrgent(item);
    }

    void flush() {
        Poll poll = feed.spec().poll();
        if (poll != null && !turn.catchingUp()) {
            queue.send(poll, pollings.values());
        }
    }

    void stop() {
        pollings.values().forEach(Polling::stop);
        queue.stop();
        review.cancel();
        pushSilence.cancel();
    }

    private void pushLives(boolean lives) {
        pushLives = lives;
        pollings.keySet().forEach(this::reroute);
    }

    private void reroute(Signal signal) {
        Tap tap = choose(signal);
        if (!tap.equals(signal.tap())) {
            signal.tap(tap);
            if (tap instanceof Polling polling) {
                polling.stop();
                polling.start();
            } else if (tap instanceof Tap.Lost) {
                feed.liveness().expect(signal);
            } else if (tap instanceof Band band && signal.isStale() && signal.hasValue()) {
                // It is stale until it is next heard, and no protocol asks for a stale item.
                band.grant(BandRule.streaming(signal.value().doubleValue()), true);
            }
        }
    }

    private Tap choose(Signal signal) {
        Tap pushTap = pushTaps.getOrDefault(signal, signal.hasValue() ? Tap.Lost.WITHOUT_BOUNDS : Tap.BLIND);
        Polling polling = pollings.get(signal);
        if (polling == null || (pushLives && pushTap instanceof Window)) {
            return pushTap;
        }
        if (!(pushLives && pushTap instanceof Band band)) {
            inBudget.remove(signal);
            return polling;
        }
        if (inBudget.contains(signal) || (inBudget.size() < budget() && wasPushed(signal))) {
            inBudget.add(signal);
            return band;
        }
        if (!band.rule().equals(BandRule.MUTE)) {
            band.grant(BandRule.MUTE, false);
        }
        if (budget() > 0 && !review.isSet()) {
            review.set(turn.nowMillis() + (reviewed ? REVIEW_MILLIS : 0));
        }
        return polling;
    }

    private boolean wasPushed(Signal signal) {
        SourceState.Item stored = feed.checkpoint().of(signal);
        return stored == null || !stored.polled() || budget() >= pollings.size();
    }

    private int budget() {
        Integer budget = feed.spec().pushBudget();
        return turn.settings().strategy().prefersPolling() ? 0 : budget == null ? Integer.MAX_VALUE : budget;
    }

    private void review() {
        List<Signal> best = pollings.keySet().stream()
                .filter(signal -> pushLives && pushTaps.get(signal) instanceof Band)
                .sorted(Comparator.comparingDouble(this::merit).reversed())
                .limit(budget())
                .toList();
        boolean changes = !inBudget.equals(Set.copyOf(best));
        reviewed = true;
        inBudget.clear();
        inBudget.addAll(best);
        pollings.keySet().forEach(this::reroute);
        if (changes) {
            feed.store();
        }
    }

    private double merit(Signal signal) {
        Polling polling = pollings.get(signal);
        double liveliness = polling == null || turn.settings().strategy().isFromThePaper() ? 1 : polling.liveliness();
        return feed.feeds().protocol().pushMerit(signal)
                * liveliness
                * (inBudget.contains(signal) ? INCUMBENT_ADVANTAGE : 1);
    }
}
