package kakt.traces.faults;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.wire.Order;
import kakt.traces.sim.RandomWorld;

/** One seed: a storm of faults while the values move, then a calm in which every query must come right. */
final class Run {
    private static final int MOVES = 120;
    private static final int CALM_JUMPS = 3;
    private static final long LONGEST_OUTAGE_MILLIS = 12_000;
    /** A source that has missed its first order speaks next at the default beat. */
    private static final long HEALING_MILLIS = Order.DEFAULT_BEAT_MILLIS;

    private static final long CATCHING_MILLIS = 10_000;
    private static final long CHECKPOINT_MILLIS = 60_000;

    private final long seed;
    private final Stage stage;
    private final RandomWorld world;
    private final Truth truth;
    private final Cast cast;
    private final Weather storm;
    private long outagesEndMillis;

    Run(long seed, Tally tally) {
        this.seed = seed;
        stage = new Stage(seed, tally);
        storm = stage.weather;
        world = new RandomWorld(seed);
        truth = new Truth(stage, seed, world);
        cast = new Cast(stage, truth, world.plan.sources());
    }

    /** Returns the run's digest, or throws an AssertionError that tells how to repeat it and what led up to it. */
    long play() {
        try {
            open();
            rage();
            calm();
            return stage.digest();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(
                    "seed %d broke %s\nRepeat it with -Dkakt.first=%d -Dkakt.seeds=1, and -Dkakt.log=N for more.\n%s\n%s\n%s"
                            .formatted(
                                    seed,
                                    e instanceof AssertionError ? e.getMessage() : e,
                                    seed,
                                    storm,
                                    cast,
                                    stage.log()),
                    e);
        }
    }

    private void open() {
        for (Server server : cast.servers) {
            server.start();
            server.post(new Event.Apply(cast.plan(server), false, false));
        }
        world.plan.queries().forEach(query -> apply(stage.oneOf(cast.servers), query));
        if (stage.chance(0.7)) {
            giveEveryItemAValue();
        }
        cast.sources.forEach(source -> source.start(true));
    }

    private void rage() {
        long paceMillis = stage.oneOf(List.of(20L, 100L, 300L));
        double upsetChance = stage.oneOf(List.of(0.02, 0.06, 0.25));
        int longPause = stage.chance(0.1) ? stage.random.nextInt(MOVES) : -1;
        for (int move = 0; move < MOVES; move++) {
            move(false);
            stage.pass(move == longPause ? CHECKPOINT_MILLIS : stage.upTo(stage.chance(0.02) ? 3_000 : paceMillis));
            if (!storm.upsets().isEmpty() && stage.chance(upsetChance)) {
                upset(stage.oneOf(storm.upsets()));
            }
        }
    }

    private void upset(Weather.Upset upset) {
        Server server = stage.oneOf(cast.servers);
        Source source = stage.oneOf(cast.sources);
        long millis = 1 + stage.upTo(stage.chance(0.3) ? LONGEST_OUTAGE_MILLIS : 500);
        outagesEndMillis = Math.max(outagesEndMillis, stage.nowMillis() + millis);
        stage.note("upset", upset + " of " + source.name() + " or " + server.name + ", for " + millis);
        switch (upset) {
            case PARTITION -> cutSome(List.of(source.toServer, source.fromServer), millis);
            case HUB_PARTITION -> cutSome(cast.busways, millis);
            case RECONNECTION -> source.reconnect();
            case SOURCE_CRASH -> source.crash(millis);
            case SOURCE_CLOCK -> stage.note(source.name(), "its clock steps by " + source.clock.step());
            case SERVER_CRASH -> server.crash(millis);
            case SERVER_CLOCK -> stage.note(server.name, "its clock steps by " + server.stepClock());
            case SERVER_LAG -> server.holdUp(millis);
            case REBUILD -> server.rebuild();
            case FILE_EDIT -> server.post(new Event.Apply(cast.editedPlan(server), false, false));
            case QUERY_EDIT ->
                edit(
                        server,
                        world.query(stage.random.nextInt(world.plan.queries().size())));
        }
    }

    private void cutSome(List<Wire> wires, long millis) {
        wires.stream().filter(wire -> stage.chance(0.6)).forEach(wire -> wire.cut(millis));
    }

    private void edit(Server server, Query query) {
        if (stage.chance(0.3)) {
            server.post(new Event.DeleteQuery(query.name()));
        } else {
            apply(server, query);
        }
    }

    /** The {@code for} is stretched, so that it spans faults. */
    private void apply(Server server, Query query) {
        Query slower = new Query(
                query.name(),
                query.items(),
                query.offset(),
                query.aggregate(),
                query.when(),
                query.clear(),
                query.forMillis() * stage.oneOf(List.of(1, 15)),
                query.labels());
        server.post(new Event.Apply(new Plan(List.of(slower), List.of()), false, false));
    }

    /** Nothing can tell that a plain publisher's last update was lost, so each source offers its values once more. */
    private void calm() {
        stage.note("upset", "no more");
        stage.weather = storm.calm();
        cast.servers.forEach(Server::spare);
        stage.pass(Math.max(Wire.LONGEST_DETOUR_MILLIS, outagesEndMillis - stage.nowMillis()));
        while (!cast.servers.stream().allMatch(Server::isUp)) {
            stage.pass(1_000);
        }
        stage.pass(Stream.concat(
                        cast.servers.stream().map(server -> server.clock),
                        cast.sources.stream().map(source -> source.clock))
                .mapToLong(Clock::behindMillis)
                .max()
                .orElseThrow());
        giveEveryItemAValue();
        cast.sources.forEach(source -> source.offer(truth.now()));
        stage.pass(CATCHING_MILLIS);
        if (isUnsettled()) {
            stage.pass(HEALING_MILLIS);
        }
        converge();
        for (int jump = 0; jump < CALM_JUMPS; jump++) {
            IntStream.range(0, 3).forEach(step -> move(true));
            converge();
        }
    }

    private void giveEveryItemAValue() {
        while (truth.now().size()
                < cast.sources.stream().mapToInt(source -> source.items.size()).sum()) {
            move(true);
        }
    }

    private void converge() {
        stage.pass(cast.hasTimetable() ? 3 * CATCHING_MILLIS : CATCHING_MILLIS);
        if (cast.servers.size() > 1 && isUnsettled()) {
            stage.pass(CATCHING_MILLIS); // the storm's round trips may have made the holds between hubs long
        }
        cast.servers.forEach(server -> server.auditor.checkConverged());
    }

    private boolean isUnsettled() {
        return cast.servers.stream()
                .anyMatch(server -> !server.auditor.unsettled().isEmpty());
    }

    private void move(boolean mustJump) {
        Map<String, Decimal> moved = truth.move(mustJump);
        stage.note("version " + truth.version(), moved);
        cast.sources.forEach(source -> source.offer(moved));
    }
}
