package kakt.traces.faults;

import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.query.SourceSpec;

/** A JMS publisher with no Kakt code. It shows that it lives by repeating its latest update. */
final class PlainSource extends Source {
    private final boolean statesTime = stage.chance(0.5);
    private final boolean sendsBodies = stage.chance(0.3);
    private Map<String, Decimal> latest;

    PlainSource(Truth truth, Server server, SourceSpec spec, List<String> items) {
        super(truth, server, spec, items);
    }

    @Override
    void begin() {
        latest = Map.of();
        beat();
    }

    @Override
    void update(Map<String, Decimal> values) {
        if (sendsBodies) {
            publish(values);
        } else {
            values.forEach((item, value) -> publish(Map.of(item, value)));
        }
    }

    private void beat() {
        if (!latest.isEmpty()) {
            publish(latest);
        }
        stage.after(spec.beatMillis(), inThisProcess(this::beat));
    }

    private void publish(Map<String, Decimal> values) {
        latest = values;
        Long timeMillis = statesTime ? clock.millis() : null;
        int version = truth.version();
        toServer.send(() -> server.broker.publish(name(), timeMillis, values, version));
    }
}
