package kakt.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.query.Poll;
import kakt.engine.query.SourceSpec;

/** The HTTP servers that a {@link Rig} polls. An item with no value fails at once, and a hanging source times out. */
final class Endpoints {
    private static final long TIME_OUT_MILLIS = 10_000;

    record Call(long atMillis, Outcome.PollRequest request) {}

    final List<Call> calls = new ArrayList<>();
    final Map<String, Number> values = new HashMap<>();
    final Set<String> hanging = new HashSet<>();
    long retryAfterMillis;
    private final Rig rig;
    private final List<Call> hung = new ArrayList<>();

    Endpoints(Rig rig) {
        this.rig = rig;
        rig.onlooker = outcome -> {
            outcome.polls().forEach(request -> take(new Call(rig.now, request)));
            while (!hung.isEmpty() && hung.get(0).atMillis() + TIME_OUT_MILLIS <= rig.now) {
                Outcome.PollRequest request = hung.remove(0).request();
                rig.enqueue(new Event.Polled(request.source(), request.id(), Map.of(), "timed out", 0));
            }
        };
    }

    /** A source that is asked for one item at a time, and whose items start at 1. */
    SourceSpec source(String name, double perSecond, String... items) {
        return source(name, new Poll("http://localhost/{item}", Map.of(), "", perSecond), null, items);
    }

    SourceSpec source(String name, Poll poll, Integer pushBudget, String... items) {
        List.of(items).forEach(item -> values.put(item, 1));
        return new SourceSpec(
                name, List.of(items), Map.of(), SourceSpec.DEFAULT_STALE_AFTER_MILLIS, null, pushBudget, poll);
    }

    /** When the item was asked for. */
    List<Long> times(String item) {
        return calls.stream()
                .filter(call -> call.request().items().contains(item))
                .map(Call::atMillis)
                .toList();
    }

    private void take(Call call) {
        Outcome.PollRequest request = call.request();
        calls.add(call);
        if (hanging.contains(request.source())) {
            hung.add(call);
            return;
        }
        Map<String, Decimal> read = new HashMap<>();
        request.items().stream()
                .filter(item -> retryAfterMillis == 0 && values.containsKey(item))
                .forEach(item -> read.put(item, Decimal.of(values.get(item).doubleValue())));
        String failure = read.size() < request.items().size() ? "refused" : null;
        rig.enqueue(new Event.Polled(request.source(), request.id(), read, failure, retryAfterMillis));
    }
}
