package kakt.traces.race;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import kakt.engine.Strategy;
import kakt.engine.query.Plan;
import kakt.traces.backtest.Backtest;
import kakt.traces.backtest.Result;
import kakt.traces.backtest.Setup;
import kakt.traces.sim.Observer;

/** A way to watch a sum: one of the engine's strategies, backtested, or a {@link Rival}. */
record Contestant(String name, Function<Case, Run> runner) {
    static final Contestant ADAPTIVE_TTL = rival("adaptive-ttl", AdaptiveTtl::new);
    static final Contestant GEOMETRIC = rival("geometric", GeometricMonitoring::new);
    static final Contestant FGM = rival("fgm", FunctionalGeometricMonitoring::new);

    private static final long FIXED_INTERVAL_MS = 15_000;

    /** Those that push, those that poll, and those that do both. */
    static List<Contestant> all() {
        List<Contestant> all = new ArrayList<>();
        all.add(new Contestant(
                "send-everything", raced -> Run.exact(raced.tape().changes())));
        all.addAll(each(Strategy.PUSH_CEA, Strategy.PUSH_CEA_SHRUNK, Strategy.PUSH_CEA_ONE_SIDED));
        all.addAll(List.of(GEOMETRIC, FGM, of(Strategy.BANDS), rival("offline-floor", OfflineFloor::new)));
        all.addAll(List.of(rival("poll-every-15s", raced -> new FixedPolling(raced, FIXED_INTERVAL_MS)), ADAPTIVE_TTL));
        all.addAll(each(Strategy.PULL_CEA_PLAIN, Strategy.PULL_CEA_SLOW, Strategy.PULL_CEA, Strategy.PULL));
        all.addAll(each(Strategy.HY_CEA_STATIC, Strategy.HY_CEA, Strategy.HYBRID));
        return all;
    }

    static List<Contestant> each(Strategy... strategies) {
        return Stream.of(strategies).map(Contestant::of).toList();
    }

    static Contestant of(Strategy strategy) {
        return new Contestant(strategy.toString(), raced -> {
            Setup setup = Setup.of(new Plan(List.of(raced.query()), List.of()), strategy, 0);
            Backtest backtest = new Backtest(setup, new Observer() {});
            raced.tape().play(backtest);
            Result result = backtest.finish();
            return Run.of(result.messages(), result.polls(), result.score());
        });
    }

    private static Contestant rival(String name, Function<Case, Rival> rival) {
        return new Contestant(name, raced -> rival.apply(raced).run());
    }
}
