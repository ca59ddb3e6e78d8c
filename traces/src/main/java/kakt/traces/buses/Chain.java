package kakt.traces.buses;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Route;

/** Hubs in a line, with a route each way. */
record Chain(List<String> stops) {
    /** Deals the items out in turn. */
    List<HubSpec> holding(List<String> items) {
        List<HubSpec> hubs = new ArrayList<>();
        for (String stop : stops) {
            List<String> held = IntStream.iterate(hubs.size(), at -> at < items.size(), at -> at + stops.size())
                    .mapToObj(items::get)
                    .toList();
            hubs.add(HubSpec.of(stop, held));
        }
        return hubs;
    }

    List<Route> routes(Route.Service service) {
        List<String> back = new ArrayList<>(stops);
        Collections.reverse(back);
        return List.of(Route.of("east", stops, service), Route.of("west", back, service));
    }
}
