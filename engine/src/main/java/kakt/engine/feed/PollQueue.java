package kakt.engine.feed;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.query.Poll;
import kakt.engine.status.SourceStatus.Mode;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Departure;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** One source's polls, waiting and under way. Urgent and routine ones take turns, so that neither starves. */
final class PollQueue {
    private static final int MOST_UNDERWAY = 32;
    private static final int MOST_ITEMS_IN_A_URL = 100;
    private static final long LONGEST_RETRY_AFTER_MILLIS = 24 * 3_600_000L;

    private record Request(List<Polling> items, long sentAtMillis, Departure departure) {}

    private final Turn turn;
    private final Feed feed;
    private final Set<Polling> urgent = new LinkedHashSet<>();
    private final Set<Polling> routine = new LinkedHashSet<>();
    private final Map<Long, Request> underway = new HashMap<>();
    private final RateLimit rate = new RateLimit();
    private final Alarm allowed;
    private boolean routineIsNext;
    private boolean failing;
    private @Nullable String failure;

    PollQueue(Turn turn, Feed feed) {
        this.turn = turn;
        this.feed = feed;
        allowed = turn.alarm(() -> feed.feeds().toFlush(feed));
    }

    @Nullable
    String failure() {
        return failure;
    }

    boolean isUrgent(Polling item) {
        return urgent.contains(item);
    }

    /** Whether the source has been asked lately, and did not answer. */
    boolean isUnanswered() {
        long patienceMillis = Polling.leewayMillis(feed.spec()) * 3 / 4;
        return failing
                || underway.values().stream()
                        .anyMatch(request -> request.departure().wasOver(patienceMillis, turn.nowMillis()));
    }

    void add(Polling item, boolean first) {
        (first ? urgent : routine).add(item);
        feed.feeds().toFlush(feed);
    }

    /** @param all the source's items, with which a request for several is filled up */
    void send(Poll poll, Collection<Polling> all) {
        while (underway.size() < MOST_UNDERWAY && !(urgent.isEmpty() && routine.isEmpty())) {
            long allowedMillis = rate.nextAllowedMillis(poll.requestsPerSecond());
            if (allowedMillis > turn.nowMillis()) {
                allowed.set(allowedMillis);
                return;
            }
            List<Polling> items = next(poll, all);
            if (!items.isEmpty()) {
                long id = feed.feeds().nextPollId();
                rate.sent(turn.nowMillis());
                underway.put(id, new Request(items, turn.nowMillis(), turn.departure()));
                feed.traffic().messages++;
                List<String> names =
                        items.stream().map(item -> item.signal().name()).toList();
                turn.outcome().polls().add(new Outcome.PollRequest(feed.name(), id, poll, names));
            }
        }
    }

    void receive(Event.Polled answer) {
        Request request = underway.remove(answer.id());
        if (request == null) {
            return;
        }
        feed.traffic().messages++;
        failure = answer.failure();
        failing = answer.values().isEmpty();
        rate.blockUntil(turn.nowMillis() + Math.min(answer.retryAfterMillis(), LONGEST_RETRY_AFTER_MILLIS));
        if (!failing) {
            feed.spoke(Mode.POLLED, turn.nowMillis());
        }
        for (Polling item : request.items()) {
            Decimal value = answer.values().get(item.signal().name());
            if (value == null) {
                item.failed();
            } else {
                item.answered(value, request.sentAtMillis());
            }
        }
        feed.feeds().toFlush(feed);
    }

    void stop() {
        allowed.cancel();
        urgent.clear();
        routine.clear();
    }

    private List<Polling> next(Poll poll, Collection<Polling> all) {
        int most = !poll.batches() ? 1 : poll.url().contains("{items}") ? MOST_ITEMS_IN_A_URL : Integer.MAX_VALUE;
        List<Polling> items = new ArrayList<>();
        routineIsNext = !routineIsNext;
        takeFrom(routineIsNext ? routine : urgent, most, items);
        takeFrom(routineIsNext ? urgent : routine, most, items);
        if (!items.isEmpty() && items.size() < most) {
            takeFrom(new ArrayList<>(all), most, items);
        }
        items.forEach(urgent::remove);
        items.forEach(routine::remove);
        return items;
    }

    private static void takeFrom(Collection<Polling> waiting, int most, List<Polling> items) {
        for (Iterator<Polling> each = waiting.iterator(); each.hasNext() && items.size() < most; ) {
            Polling item = each.next();
            each.remove();
            if (item.isIdle()) {
                item.sent();
                items.add(item);
            }
        }
    }
}
