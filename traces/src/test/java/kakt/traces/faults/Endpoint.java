package kakt.traces.faults;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.traces.faults.Tally.Sight;

/** The HTTP server of a source that can be polled. Each request ends once, with an answer or by timing out. */
final class Endpoint {
    private static final long TIME_OUT_MILLIS = 10_000;

    private final Source source;
    private final Set<Long> underway = new HashSet<>();

    Endpoint(Source source) {
        this.source = source;
    }

    void poll(Outcome.PollRequest request) {
        source.stage.tally.saw(Sight.POLL);
        underway.add(request.id());
        source.stage.after(TIME_OUT_MILLIS, end(request, Map.of(), 0));
        long process = source.server.process();
        source.fromServer.send(() -> {
            if (source.server.process() == process) {
                source.toServer.send(end(request, read(request), source.truth.version()));
            }
        });
    }

    private Map<String, Decimal> read(Outcome.PollRequest request) {
        Map<String, Decimal> values = new LinkedHashMap<>();
        if (source.isRunning()) {
            request.items()
                    .forEach(item -> values.compute(
                            item, (same, none) -> source.truth.now().get(item)));
        }
        return values;
    }

    private Runnable end(Outcome.PollRequest request, Map<String, Decimal> values, int version) {
        return source.server.inThisProcess(() -> {
            if (underway.remove(request.id())) {
                String failure = values.size() < request.items().size() ? "no answer" : null;
                source.server.post(new Event.Polled(source.name(), request.id(), values, failure, 0), version);
            }
        });
    }
}
