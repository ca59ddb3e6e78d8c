package kakt.web.dashboard.trial;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kakt.engine.Strategy;
import kakt.engine.alert.Alert;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.traces.backtest.Backtest;
import kakt.traces.backtest.Result;
import kakt.traces.backtest.Setup;
import kakt.traces.backtest.report.Recording;
import kakt.traces.file.Trace;
import kakt.traces.plot.Point;
import kakt.traces.sim.Observer;
import kakt.web.dashboard.AlertLine;
import org.jspecify.annotations.Nullable;

/** One query backtested as {@code kakt backtest} does by default, within limits that spare the running server. */
final class Trial implements Observer {
    private static final long MOST_VALUES = 2_000_000;
    private static final Duration LONGEST = Duration.ofSeconds(60);
    private static final int MOST_ALERTS = 200;

    /**
     * What the query would have done.
     *
     * @param alerts the first of them
     * @param steps its value over time in ms, each held until the next
     */
    record Findings(
            long changes,
            long messages,
            long alertCount,
            List<AlertLine> alerts,
            List<Point> steps,
            List<Spells.Spell> firing,
            BigDecimal threshold,
            @Nullable BigDecimal clear) {}

    private final long startNanos = System.nanoTime();
    private final List<AlertLine> alerts = new ArrayList<>();
    private final Spells firing = new Spells();
    private @Nullable Alert open;
    private long endMs;

    private Trial() {}

    static Findings run(Query query, Trace trace) {
        if (trace.rows() > MOST_VALUES) {
            throw tooMuch(String.format(Locale.ROOT, "the traces hold more than %,d values", MOST_VALUES));
        }
        return new Trial().play(query, trace);
    }

    static IllegalArgumentException tooMuch(String what) {
        return new IllegalArgumentException(what + "; use 'kakt backtest', which has no limit");
    }

    @Override
    public void alert(long atMs, Alert alert) {
        if (alerts.size() < MOST_ALERTS) {
            alerts.add(AlertLine.of(alert));
        }
        endSpell(alert.time().toEpochMilli());
        open = alert.state() == Alert.State.FIRING ? alert : null;
    }

    private Findings play(Query query, Trace trace) {
        Recording recording = new Recording(List.of(query));
        Backtest backtest = new Backtest(Setup.of(new Plan(List.of(query), List.of()), Strategy.BANDS, 0), this);
        Result result = backtest.play(trace, (timeMs, values) -> {
            requireTimeLeft();
            endMs = timeMs;
            recording.stamp(timeMs, values, backtest.changes(), backtest.messages());
        });
        endSpell(endMs);
        return new Findings(
                result.changes(),
                result.messages(),
                result.score().alerts(),
                alerts,
                recording.steps(query.name()),
                firing.all(),
                query.when().threshold(),
                query.clear());
    }

    private void endSpell(long atMs) {
        if (open != null) {
            firing.add(open.time().toEpochMilli(), atMs);
        }
    }

    private void requireTimeLeft() {
        if (System.nanoTime() - startNanos > LONGEST.toNanos()) {
            throw tooMuch("the trial took more than " + LONGEST.toSeconds() + " seconds");
        }
    }
}
