package kakt.traces.faults;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kakt.engine.Aggregator;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.bus.Hop;
import kakt.engine.turn.Turn;
import kakt.traces.faults.Tally.Sight;

/** One server around a real aggregator. Like the real one it commits an outcome, acts on it, and then acknowledges. */
final class Server {
    /** Where in the handling of a message the process dies. */
    private enum Doom {
        BEFORE_COMMIT,
        BEFORE_EFFECTS,
        BEFORE_ACKNOWLEDGEMENT
    }

    private static final long LONGEST_LANE_MILLIS = 30;

    final String name;
    final Clock clock;
    final Broker broker;
    final Map<String, Source> sources = new LinkedHashMap<>();
    final Map<String, Consumer<Hop>> neighbours = new HashMap<>();
    final Auditor auditor;
    boolean troubled;

    private final Stage stage;
    private final Settings settings;
    private Aggregator aggregator;
    private Doom doom;
    private long outageMillis;
    private long epoch;
    private long process;
    private long heldUntilMillis;
    private long laneFreeMillis;
    private long tickDueMillis;
    private long lastTakenNumber;
    private boolean tickQueued;

    Server(Stage stage, Truth truth, String name, Settings settings) {
        this.stage = stage;
        this.name = name;
        this.settings = settings;
        clock = new Clock(stage);
        broker = new Broker(stage, clock, this::consume);
        auditor = new Auditor(stage, truth, this, settings);
    }

    Stage stage() {
        return stage;
    }

    boolean holds(String item) {
        return sources.values().stream().anyMatch(source -> source.items.contains(item));
    }

    boolean isUp() {
        return aggregator != null;
    }

    /** Differs between any two of its processes. */
    long process() {
        return process;
    }

    void start() {
        process++;
        tickDueMillis = Turn.NEVER;
        tickQueued = false;
        buildAggregator();
        if (!broker.up) {
            broker.up = true;
            sources.values().forEach(Source::reconnect);
        }
        consume();
    }

    /** As after the aggregator has thrown: the process lives on, with all that its predecessor had asked for. */
    void rebuild() {
        if (isUp()) {
            troubled = true;
            buildAggregator();
        }
    }

    private void buildAggregator() {
        stage.note(name, "builds an aggregator");
        epoch = Math.max(epoch + 1, clock.millis());
        aggregator = new Aggregator(settings, epoch, auditor.memory());
        Event.Restarted restarted = new Event.Restarted(broker.lastValues(source -> true));
        Outcome outcome = aggregator.accept(restarted, clock.millis());
        auditor.restarted(aggregator, epoch, restarted, outcome);
        carryOut(outcome);
        Event caughtUp = new Event.CaughtUp(epoch);
        inLane(() -> {
            broker.openSelectors();
            post(caughtUp);
        });
    }

    /** One of the server's own events, which is lost unless it is running. */
    void post(Event event) {
        post(event, 0);
    }

    void post(Event event, int version) {
        if (isUp()) {
            broker.enqueue(event, version);
        }
    }

    /** It dies at its next message, and starts again so much later. */
    void crash(long downMillis) {
        doom = stage.oneOf(List.of(Doom.values()));
        outageMillis = downMillis;
    }

    void holdUp(long millis) {
        heldUntilMillis = stage.nowMillis() + millis;
        stage.after(millis, this::consume);
    }

    long stepClock() {
        troubled = true;
        long stepMillis = clock.step();
        setTimer();
        return stepMillis;
    }

    /** Calls off a crash that has yet to happen. */
    void spare() {
        doom = null;
    }

    private void consume() {
        while (isUp() && stage.nowMillis() >= heldUntilMillis && !broker.queue.isEmpty()) {
            take(broker.queue.remove());
        }
    }

    private void take(Message message) {
        stage.note(name, message);
        stage.tally.saw(message.number() > lastTakenNumber ? Sight.EVENT : Sight.REDELIVERY);
        lastTakenNumber = Math.max(lastTakenNumber, message.number());
        Event event = message.event();
        if (event instanceof Event.Tick) {
            tickQueued = false;
            tickDueMillis = Turn.NEVER;
            event = new Event.Tick(Math.max(0, clock.millis() - message.atMillis()));
        }
        if (aggregator.isAheadOf(clock.millis())) {
            rebuild();
        }
        Outcome outcome = aggregator.accept(event, message.atMillis());
        Doom strikes = outcome.alerts().isEmpty() && doom != null && stage.chance(0.9) ? null : doom;
        if (strikes != Doom.BEFORE_COMMIT) {
            auditor.commit(message, outcome);
        }
        if (strikes == null || strikes == Doom.BEFORE_ACKNOWLEDGEMENT) {
            carryOut(outcome);
        }
        if (strikes == null) {
            broker.acknowledge(message);
        } else {
            die(message);
        }
    }

    private void die(Message inHand) {
        stage.note(name, "dies " + doom);
        stage.tally.saw(Sight.SERVER_CRASH);
        doom = null;
        troubled = true;
        aggregator = null;
        broker.queue.addFirst(inHand);
        broker.redeliver();
        broker.up = stage.chance(0.5); // an external broker outlives it
        stage.after(outageMillis, this::start);
    }

    private void carryOut(Outcome outcome) {
        for (Outcome.Dispatch dispatch : outcome.orders()) {
            stage.note(name, dispatch);
            dispatch.order().partials().forEach(partial -> stage.tally.saw(Sight.PARTIAL_SUM));
            sources.get(dispatch.source()).order(dispatch.order());
        }
        for (Outcome.Selector selector : outcome.selectors()) {
            stage.note(name, selector);
            inLane(() -> {
                broker.select(selector.source(), selector.windows());
                answer(selector.source(), selector.version());
            });
        }
        outcome.reads().forEach(read -> inLane(() -> answer(read.source(), read.version())));
        outcome.polls()
                .forEach(request -> sources.get(request.source()).endpoint.poll(request));
        outcome.hops().forEach(hop -> neighbours.get(hop.link().to()).accept(hop));
        if (!tickQueued && aggregator.nextDeadlineMillis() < tickDueMillis) {
            tickDueMillis = aggregator.nextDeadlineMillis();
            setTimer();
        }
    }

    private void answer(String source, long version) {
        post(new Event.LastValues(source, version, broker.lastValues(source::equals)));
    }

    private void inLane(Runnable work) {
        laneFreeMillis = Math.max(laneFreeMillis, stage.nowMillis()) + stage.upTo(LONGEST_LANE_MILLIS);
        stage.at(laneFreeMillis, inThisProcess(work));
    }

    private void setTimer() {
        if (tickDueMillis != Turn.NEVER) {
            stage.after(Math.max(0, tickDueMillis - clock.millis()), () -> {
                if (isUp() && !tickQueued && tickDueMillis <= clock.millis()) {
                    tickQueued = true;
                    post(new Event.Tick(0));
                }
            });
        }
    }

    /** The work is dropped if the process has died by the time it is run. */
    Runnable inThisProcess(Runnable work) {
        long now = process;
        return () -> {
            if (isUp() && process == now) {
                work.run();
            }
        };
    }
}
