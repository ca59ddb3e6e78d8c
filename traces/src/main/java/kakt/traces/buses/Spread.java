package kakt.traces.buses;

import java.util.List;
import java.util.Set;
import kakt.engine.Strategy;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo;
import kakt.engine.bus.Hop;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Letter;
import kakt.engine.bus.Network;
import kakt.engine.bus.Route;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.traces.file.Trace;
import kakt.traces.oracle.Oracle;
import kakt.traces.replay.Pace;
import kakt.traces.replay.Player;
import kakt.traces.sim.Delay;
import kakt.traces.sim.Observer;
import kakt.traces.sim.Scenario;
import kakt.traces.sim.Simulation;

/**
 * What a query costs between hubs when its items are dealt out over a chain of three, and it runs at the first. Counts
 * are of reports and grants for the items of the other two hubs, set-up included.
 *
 * @param asTheOracle whether the alerts are those of an aggregator that sees every update at once
 * @param partialSums with a partial sum and one band at each hub
 * @param perItem with a band for each item, under the same delay
 */
public record Spread(String query, int alerts, boolean asTheOracle, long partialSums, long perItem) {
    private static final Chain HUBS = new Chain(List.of("a", "b", "c"));
    private static final long SETTLING_MS = 5_000;

    /** The delay is that of one link. */
    public static Spread of(Query query, Trace trace, Delay delay, long seed) {
        Network network = chain(List.copyOf(query.items().keySet()));
        Tally sums = new Tally(Set.of());
        Tally items = new Tally(Set.copyOf(network.hubs().get(0).items()));
        Federation federation = new Federation(network, List.of(query), delay, seed, sums::hop);
        Simulation direct = new Simulation(
                Scenario.pushed(new Plan(List.of(query), List.of()), Strategy.BANDS, delay, seed), items);
        Oracle oracle = new Oracle(query);
        List.of(federation, direct, oracle).forEach(sink -> Player.play(trace, Pace.NONE, sink));
        federation.pass(SETTLING_MS);
        direct.finish();
        List<Oracle.Change> changes =
                federation.alerts().stream().map(Oracle.Change::of).toList();
        return new Spread(query.name(), changes.size(), changes.equals(oracle.changes()), sums.count, items.count);
    }

    static Network chain(List<String> items) {
        List<HubSpec> hubs =
                HUBS.holding(items).stream().map(hub -> hub.at(hub.name())).toList();
        return Network.of(hubs, HUBS.routes(Route.Service.DEFAULT));
    }

    private static final class Tally implements Observer {
        private final Set<String> local;
        private long count;

        Tally(Set<String> local) {
            this.local = local;
        }

        @Override
        public void frame(long atMs, Frame frame) {
            count += frame.reports().stream()
                    .filter(report -> !local.contains(report.item()))
                    .count();
        }

        @Override
        public void order(long atMs, Order order) {
            count += order.partials().size()
                    + order.grants().stream()
                            .filter(grant -> !local.contains(grant.item()))
                            .count();
        }

        /** Counts a letter on its first link. */
        void hop(Hop hop) {
            Bus bus = hop.bus();
            for (Cargo cargo : bus == null ? List.<Cargo>of() : bus.cargo()) {
                if (cargo instanceof Cargo.Parcel parcel && parcel.trail().links() == 1) {
                    if (parcel.letter() instanceof Letter.News news) {
                        frame(0, news.frame());
                    } else if (parcel.letter() instanceof Letter.Command command) {
                        order(0, command.order());
                    }
                }
            }
        }
    }
}
