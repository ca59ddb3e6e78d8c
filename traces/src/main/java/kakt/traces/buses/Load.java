package kakt.traces.buses;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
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
        Chain chain = new Chain(HUBS);
        List<String> objects = IntStream.range(0, scenario.sizes().database())
                .mapToObj(Load::name)
                .toList();
        return new Network(chain.holding(objects), chain.routes(service), PATIENCE_MS, PATIENCE_MS, null);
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
