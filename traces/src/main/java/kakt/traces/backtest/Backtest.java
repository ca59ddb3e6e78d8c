package kakt.traces.backtest;

import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.query.Plan;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;
import kakt.traces.replay.Pace;
import kakt.traces.replay.Player;
import kakt.traces.replay.StampSink;
import kakt.traces.sim.Observer;
import kakt.traces.sim.Simulation;

/**
 * One run of the server's engine over a history. Either {@link #play} a trace, or give it time stamps and then
 * {@link #finish}. It keeps no row and no alert, so its memory does not grow with the history.
 */
public final class Backtest implements StampSink {
    private final Set<String> items;
    private final Referee referee;
    private final Meter meter;
    private final Simulation simulation;
    private long changes;

    /** The observer is given the alerts, and all else that passes over the network. */
    public Backtest(Setup setup, Observer observer) {
        Plan plan = setup.scenario().plan();
        items = Setup.items(plan);
        referee = new Referee(plan.queries(), setup.scenario().delay().mostMs());
        meter = new Meter(setup, referee, observer);
        simulation = new Simulation(setup.scenario(), meter);
    }

    /**
     * Plays the rows of the queries' items, and finishes. Throws IllegalArgumentException if an item has none.
     *
     * @param onlooker is given each time stamp too, once the engine has dealt with it
     */
    public Result play(Trace trace, StampSink onlooker) {
        trace.require(items);
        Trace queried = new Trace() {
            @Override
            public List<String> items() {
                return List.copyOf(items);
            }

            @Override
            public void read(RowSink sink) {
                trace.read((timeMs, item, value) -> {
                    if (items.contains(item)) {
                        changes++;
                        sink.row(timeMs, item, value);
                    }
                });
            }
        };
        Player.play(queried, Pace.NONE, (timeMs, values) -> {
            land(timeMs, values);
            onlooker.stamp(timeMs, values);
        });
        return finish();
    }

    @Override
    public void stamp(long timeMs, Map<String, Decimal> values) {
        for (String item : values.keySet()) {
            changes += items.contains(item) ? 1 : 0;
        }
        land(timeMs, values);
    }

    /** So far. */
    public long changes() {
        return changes;
    }

    /** So far. */
    public long messages() {
        return meter.messages();
    }

    public Result finish() {
        referee.endTrace();
        simulation.finish();
        return new Result(changes, meter.messages(), meter.polls(), meter.heartbeats(), referee.scores());
    }

    private void land(long timeMs, Map<String, Decimal> values) {
        simulation.runUntil(timeMs - 1);
        referee.stamp(timeMs, values);
        simulation.stamp(timeMs, values);
    }
}
