package kakt.engine.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import kakt.engine.bus.Cargo.SubQuery;
import kakt.engine.bus.Route.Service;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The seed picks the routes, their service and the links that fail. A calm phase ends each run. */
class RandomNetworkTest {
    private record Asked(long atMillis, List<String> items, boolean calm) {}

    private final Map<Long, Asked> asked = new HashMap<>();
    private Random random;
    private Network network;
    private Depot depot;

    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theInvariantsHold(long seed) {
        random = new Random(seed);
        network = Depot.network(routes());
        depot = new Depot(network);
        assertThat(Survey.of(network)).isEmpty();

        for (int step = 0; step < 150; step++) {
            ask(false);
            disturb();
            depot.pass(random.nextInt(100));
        }
        depot.heal();
        depot.pass(2 * network.timeoutMillis());
        for (int step = 0; step < 20; step++) {
            ask(true);
            depot.pass(100);
        }
        depot.pass(2 * network.timeoutMillis());

        everyRequestEndsOnceWithinTheTimeOut();
        whenCalmEveryRequestGetsItsItemsInOrder();
        aBusKeepsToItsRouteAndItsSeats();
        nothingIsLeftOver();
    }

    private void everyRequestEndsOnceWithinTheTimeOut() {
        assertThat(depot.answers.keySet()).isEqualTo(asked.keySet());
        asked.forEach((id, request) -> assertThat(depot.answers.get(id).atMillis() - request.atMillis())
                .isBetween(0L, network.timeoutMillis()));
    }

    private void whenCalmEveryRequestGetsItsItemsInOrder() {
        asked.forEach((id, request) -> {
            if (request.calm() || depot.answer(id).failure() == null) {
                assertThat(depot.answer(id).readings())
                        .extracting(Reading::item)
                        .isEqualTo(request.items());
            }
        });
    }

    private void aBusKeepsToItsRouteAndItsSeats() {
        for (Depot.Sent sent : depot.sent) {
            Route route = network.routes().get(Integer.parseInt(sent.bus().route()));
            int asking = sent.all(SubQuery.class).size();
            boolean sound = sent.link().to().equals(route.after(sent.link().from()))
                    && asking <= route.service().mostSubQueries()
                    && sent.bus().cargo().size() - asking <= route.service().mostResults()
                    && (route.service().hasTimetable() || !sent.bus().cargo().isEmpty());
            assertThat(sound).as("%s", sent).isTrue();
        }
    }

    private void nothingIsLeftOver() {
        for (HubSpec spec : network.hubs()) {
            Hub hub = depot.hub(spec.name());
            assertThat(hub.isIdle()).isTrue();
            assertThat(hub.neighbours()).allMatch(next -> hub.waitingFor(next) == 0);
        }
        assertThat(depot.sent)
                .filteredOn(sent -> sent.atMillis() > depot.now - 1_000)
                .allMatch(sent -> sent.bus().cargo().isEmpty());
    }

    /** A ring through all the hubs, and some paths in both directions. */
    private List<Route> routes() {
        List<String> hubs =
                new ArrayList<>(List.of("a", "b", "c", "d", "e", "f").subList(0, random.nextInt(2, 7)));
        List<Route> routes = new ArrayList<>();
        List<String> ring = new ArrayList<>(hubs);
        ring.add(hubs.get(0));
        add(routes, ring);
        for (int paths = random.nextInt(3); paths > 0; paths--) {
            Collections.shuffle(hubs, random);
            List<String> path = new ArrayList<>(hubs.subList(0, random.nextInt(2, hubs.size() + 1)));
            add(routes, path);
            Collections.reverse(path);
            add(routes, path);
        }
        return routes;
    }

    private void add(List<Route> routes, List<String> stops) {
        long everyMillis = random.nextBoolean() ? 0 : random.nextLong(20, 150);
        Service service = new Service(everyMillis, random.nextInt(2, 9), random.nextInt(2, 9), random.nextBoolean());
        routes.add(new Route("" + routes.size(), stops, List.of(), List.of(), random.nextInt(1, 4), service));
    }

    private void ask(boolean calm) {
        List<String> items = random.ints(random.nextInt(1, 5), 0, 9)
                .mapToObj(item -> any(network.hubs()).items().get(item))
                .distinct()
                .toList();
        asked.put(depot.ask(any(network.hubs()).name(), 0, items), new Asked(depot.now, items, calm));
    }

    private void disturb() {
        List<String> stops = any(network.routes()).stops();
        int at = random.nextInt(1, stops.size());
        switch (random.nextInt(20)) {
            case 0, 1 -> depot.cut(new Link(stops.get(at - 1), stops.get(at)));
            case 2 -> depot.heal();
            default -> {}
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
