package kakt.traces.faults;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.query.SourceSpec;
import kakt.engine.wire.Order;
import kakt.traces.faults.Tally.Sight;

/** A process that holds some items, with a wire each way to its server. This one says nothing unless it is polled. */
class Source {
    final Stage stage;
    final Truth truth;
    final Server server;
    final SourceSpec spec;
    final List<String> items;
    final Clock clock;
    final Wire toServer;
    final Wire fromServer;
    final Endpoint endpoint = new Endpoint(this);

    private boolean running;
    private boolean hadValues;
    private int process;

    Source(Truth truth, Server server, SourceSpec spec, List<String> items) {
        this.truth = truth;
        this.server = server;
        this.spec = spec;
        this.items = items;
        stage = server.stage();
        clock = new Clock(stage);
        toServer = new Wire(stage);
        fromServer = new Wire(stage);
    }

    final String name() {
        return spec.name();
    }

    final boolean isRunning() {
        return running;
    }

    /** A new process knows all of its values at once, or else each only when it next moves. */
    final void start(boolean knowsAll) {
        stage.note(name(), knowsAll ? "starts with its values" : "starts");
        running = true;
        hadValues = knowsAll && truth.now().keySet().containsAll(items);
        begin();
        offer(knowsAll ? truth.now() : Map.of());
    }

    final void crash(long downMillis) {
        if (running) {
            stage.tally.saw(Sight.SOURCE_CRASH);
            if (stage.chance(0.3)) {
                leave();
            }
            running = false;
            process++;
            stage.after(downMillis, () -> start(stage.chance(0.5)));
        }
    }

    /** Takes its own among these values. */
    final void offer(Map<String, Decimal> values) {
        Map<String, Decimal> own = new LinkedHashMap<>();
        items.stream().filter(values::containsKey).forEach(item -> own.put(item, values.get(item)));
        if (running && !own.isEmpty()) {
            update(own);
        }
    }

    /** The work is dropped if the process has died by the time it is run. */
    final Runnable inThisProcess(Runnable work) {
        int now = process;
        return () -> {
            if (running && process == now) {
                work.run();
            }
        };
    }

    /** Whether a later process of it may have had a lower session than an earlier one. */
    final boolean sessionsMayFall() {
        return clock.wasStepped() || server.clock.wasStepped();
    }

    /** Whether it has met no fault but a lagging server, and had something to say from the start. */
    final boolean wasAlwaysWell() {
        return process == 0
                && hadValues
                && !clock.wasStepped()
                && !(toServer.troubled || fromServer.troubled || server.troubled);
    }

    void begin() {}

    void update(Map<String, Decimal> values) {}

    /** The server sends an order. */
    void order(Order order) {}

    /** Its connection was lost, and it has noticed. */
    void reconnect() {}

    /** The process is about to end in good order. */
    void leave() {}

    @Override
    public String toString() {
        return "%s at %s: %s %s, %s".formatted(name(), server.name, getClass().getSimpleName(), items, spec);
    }
}
