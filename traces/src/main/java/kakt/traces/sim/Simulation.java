package kakt.traces.sim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import kakt.engine.Aggregator;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.memory.Memory;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.SourceAgent;
import kakt.traces.replay.StampSink;

/** Runs the server's aggregator and the client's agents on a virtual network, with a trace's time as the clock. */
public final class Simulation implements StampSink {
    /** A live epoch and session are times. These are as long, so that messages have their real size. */
    private static final long EPOCH = 1_700_000_000_000L;

    private static final long SESSION = 1000 * EPOCH;

    private final Scenario scenario;
    private final Observer observer;
    private final boolean lockstep;
    private final Agenda agenda = new Agenda(Long.MIN_VALUE);
    private final Aggregator aggregator;
    private final Map<String, VirtualSource> byName = new LinkedHashMap<>();
    private final Map<String, VirtualSource> byItem = new HashMap<>();
    private final List<VirtualSource> updated = new ArrayList<>();
    private final BiConsumer<String, Decimal> updater = this::update;
    private long wakeAtMs = Long.MAX_VALUE;
    private boolean started;
    private boolean barrierDue;

    public Simulation(Scenario scenario, Observer observer) {
        this.scenario = scenario;
        this.observer = observer;
        lockstep = scenario.delay().mostMs() == 0;
        SplittableRandom jitter = new SplittableRandom(scenario.seed());
        Supplier<Channel> channels = () -> new Channel(agenda, scenario.delay(), jitter);
        aggregator = new Aggregator(
                new Settings(scenario.delay().mostMs(), scenario.strategy(), false), EPOCH, Memory.EMPTY);
        for (SourceSpec spec : scenario.plan().sources()) {
            SourceAgent agent = scenario.pushing().contains(spec.name()) ? new SourceAgent(SESSION, lockstep) : null;
            VirtualSource source = new VirtualSource(spec, agent, agenda, channels, observer, this::accept);
            byName.put(spec.name(), source);
            spec.items().forEach(item -> byItem.put(item, source));
        }
    }

    /** For a look at its state. */
    public Aggregator aggregator() {
        return aggregator;
    }

    /** Rows of items that no source holds are skipped. */
    @Override
    public void stamp(long timeMs, Map<String, Decimal> values) {
        runUntil(timeMs - 1);
        agenda.advanceTo(timeMs);
        if (!started) {
            start();
        }
        values.forEach(updater);
        for (int i = 0; i < updated.size(); i++) {
            updated.get(i).land();
        }
        updated.clear();
        runUntil(timeMs);
    }

    /** Lets time pass with no update. */
    public void runUntil(long timeMs) {
        while (started) {
            long arrivalMs = agenda.nextMs();
            long deadlineMs = aggregator.nextDeadlineMillis();
            long barrierMs = barrierDue ? agenda.nowMs() : wakeAtMs;
            long nextMs = Math.min(arrivalMs, Math.min(deadlineMs, barrierMs));
            if (nextMs > timeMs) {
                return;
            }
            agenda.advanceTo(nextMs);
            if (arrivalMs == nextMs) {
                agenda.runNext();
            } else if (deadlineMs == nextMs) {
                accept(new Event.Tick(0));
            } else {
                accept(new Event.Barrier(0, agenda.nowMs()));
            }
        }
    }

    /** Lets what is under way arrive, for as long as the promise allows an alert to take. */
    public void finish() {
        runUntil(agenda.nowMs() + 10 * scenario.delay().mostMs());
        byName.values().forEach(VirtualSource::countBeats);
    }

    private void start() {
        started = true;
        accept(new Event.Apply(scenario.plan(), false, false));
        if (lockstep) {
            accept(new Event.ReplayStarted(List.copyOf(byName.keySet()), List.copyOf(byItem.keySet()), true));
        }
    }

    private void update(String item, Decimal value) {
        VirtualSource source = byItem.get(item);
        if (source != null && source.update(item, value)) {
            updated.add(source);
        }
    }

    private void accept(Event event) {
        Outcome outcome = aggregator.accept(event, agenda.nowMs());
        outcome.alerts().forEach(alert -> observer.alert(agenda.nowMs(), alert));
        outcome.orders().forEach(dispatch -> source(dispatch.source()).send(dispatch.order()));
        outcome.polls().forEach(request -> source(request.source()).send(request));
        Outcome.BarrierAnswer answer = outcome.barrier();
        barrierDue = lockstep && (answer == null || !answer.orders().isEmpty());
        wakeAtMs = answer == null ? wakeAtMs : answer.wakeAtMillis();
    }

    private VirtualSource source(String name) {
        return Objects.requireNonNull(byName.get(name));
    }
}
