package kakt.traces.buses;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.bus.Route;

/**
 * A workload on the paper's chain of four hubs. The objects are dealt out evenly, and every hub gets a query at each
 * interval. The same arguments always give the same queries.
 *
 * @param commonality the percentage of each query's objects that all queries share; the rest are drawn at random
 */
public record Load(PaperScenario scenario, int commonality, long queryIntervalMs, long seed) {
    static final List<String> HUBS = List.of("a", "b", "c", "d");
    static final int ROUNDS = 50;

    /** Nothing times out in these runs: a slow answer counts in full. */
    private static final long PATIENCE_MS = Long.MAX_VALUE / 8;

    record Query(long atMs, String hub, List<String> items) {}

    Network network(Route.Service service) {
        List<HubSpec> hubs = new ArrayList<>();
        for (int hub = 0; hub < HUBS.size(); hub++) {
            List<String> items = IntStream.iterate(
                            hub, object -> object < scenario.sizes().database(), object -> object + HUBS.size())
                    .mapToObj(Load::name)
                    .toList();
            hubs.add(HubSpec.of(HUBS.get(hub), items));
        }
        List<String> back = new ArrayList<>(HUBS);
        Collections.reverse(back);
        List<Route> routes = List.of(Route.of("east", HUBS, service), Route.of("west", back, service));
        return new Network(hubs, routes, PATIENCE_MS, PATIENCE_MS, null);
    }

    List<Query> queries() {
        Random random = new Random(seed);
        int common = scenario.sizes().query() * commonality / 100;
        List<Query> queries = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String hub : HUBS) {
                Set<String> drawn = new LinkedHashSet<>();
                IntStream.range(0, common).forEach(object -> drawn.add(name(object)));
                while (drawn.size() < scenario.sizes().query()) {
                    drawn.add(name(random.nextInt(common, scenario.sizes().database())));
                }
                List<String> items = new ArrayList<>(drawn);
                Collections.shuffle(items, random);
                queries.add(new Query(round * queryIntervalMs, hub, items));
            }
        }
        return queries;
    }

    private static String name(int object) {
        return "o" + object;
    }
}
