package kakt.engine.bus;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Where a hub's own users wait. A result serves those who asked before it arrived, and later ones who allow its age. */
public final class Counter {
    public static final int MOST_WAITING = 1000;

    private static final int MOST_ITEMS_NAMED = 5;

    /** Its age counts from the reading or the arrival, whichever is earlier: the holder's clock may run ahead. */
    private record Kept(Reading reading, long sinceMillis) {}

    private static final class Ticket {
        final Request request;
        final long dueMillis;
        final Map<String, Reading> readings = new HashMap<>();

        Ticket(Request request, long dueMillis) {
            this.request = request;
            this.dueMillis = dueMillis;
        }

        List<String> missing() {
            return request.items().stream()
                    .filter(item -> !readings.containsKey(item))
                    .toList();
        }
    }

    private final long timeoutMillis;
    private final UnaryOperator<String> whereabouts;
    private final Consumer<Answer> answers;
    private final Set<Ticket> tickets = new LinkedHashSet<>();
    private final Map<String, Set<Ticket>> byItem = new HashMap<>();
    private final Map<String, Kept> kept = new HashMap<>();

    /** The operator says where an item should have come from, for the reason of a time-out. */
    public Counter(long timeoutMillis, UnaryOperator<String> whereabouts, Consumer<Answer> answers) {
        this.timeoutMillis = timeoutMillis;
        this.whereabouts = whereabouts;
        this.answers = answers;
    }

    /** Returns the items that must be fetched for it. */
    public List<String> take(Request request, long nowMillis) {
        if (tickets.size() >= MOST_WAITING) {
            answers.accept(Answer.refusal(
                    request.id(), Answer.Kind.BUSY, MOST_WAITING + " requests are waiting already; try again"));
            return List.of();
        }
        Ticket ticket = new Ticket(request, nowMillis + timeoutMillis);
        for (String item : request.items()) {
            Kept known = kept.get(item);
            if (known != null && nowMillis - known.sinceMillis() < request.maxAgeMillis()) {
                ticket.readings.put(item, known.reading());
            } else {
                byItem.computeIfAbsent(item, first -> new LinkedHashSet<>()).add(ticket);
            }
        }
        tickets.add(ticket);
        answerIfWhole(ticket);
        return ticket.missing();
    }

    public void serve(Reading reading, long nowMillis) {
        kept.merge(
                reading.item(),
                new Kept(reading, Math.min(nowMillis, reading.readAtMillis())),
                (old, latest) -> old.sinceMillis() > latest.sinceMillis() ? old : latest);
        for (Ticket ticket : Objects.requireNonNullElse(byItem.remove(reading.item()), Set.<Ticket>of())) {
            ticket.readings.put(reading.item(), reading);
            answerIfWhole(ticket);
        }
    }

    public long nextDeadlineMillis() {
        return tickets.isEmpty() ? Long.MAX_VALUE : tickets.iterator().next().dueMillis;
    }

    /** Gives up on the requests that are due by then. */
    public void expire(long millis) {
        while (!tickets.isEmpty() && nextDeadlineMillis() <= millis) {
            Ticket ticket = tickets.iterator().next();
            List<String> missing = ticket.missing();
            tickets.remove(ticket);
            missing.forEach(item -> byItem.computeIfPresent(item, (key, waiting) -> {
                waiting.remove(ticket);
                return waiting.isEmpty() ? null : waiting;
            }));
            Answer.Failure failure = new Answer.Failure(Answer.Kind.TIMED_OUT, reason(missing));
            answers.accept(new Answer(ticket.request.id(), readings(ticket), failure));
        }
    }

    int size() {
        return tickets.size();
    }

    private String reason(List<String> missing) {
        String named = missing.stream()
                .limit(MOST_ITEMS_NAMED)
                .map(item -> item + " from " + whereabouts.apply(item))
                .collect(Collectors.joining(", "));
        int more = missing.size() - MOST_ITEMS_NAMED;
        return "timed out waiting for " + named + (more > 0 ? " and " + more + " more" : "");
    }

    private void answerIfWhole(Ticket ticket) {
        if (ticket.readings.size() == ticket.request.items().size()) {
            tickets.remove(ticket);
            answers.accept(new Answer(ticket.request.id(), readings(ticket), null));
        }
    }

    private static List<Reading> readings(Ticket ticket) {
        return ticket.request.items().stream()
                .map(ticket.readings::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
