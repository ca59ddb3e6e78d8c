package kakt.engine.bus;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;

/** The hubs of a network on a virtual clock. A bus takes 10 ms to cross a link, and an item's value is the time. */
final class Depot {
    static final long CROSSING_MILLIS = 10;

    record Sent(long atMillis, Link link, Bus bus) {
        <T extends Cargo> List<T> all(Class<T> kind) {
            return bus.cargo().stream().filter(kind::isInstance).map(kind::cast).toList();
        }
    }

    record Answered(long atMillis, Answer answer) {}

    final List<Sent> sent = new ArrayList<>();
    final List<String> reads = new ArrayList<>();
    final Map<Long, Answered> answers = new HashMap<>();
    final List<Cargo.Parcel> delivered = new ArrayList<>();
    long now;

    private final Map<String, Hub> hubs = new LinkedHashMap<>();
    private final Deque<Runnable> lookups = new ArrayDeque<>();
    private final Map<Link, Sent> crossing = new LinkedHashMap<>();
    private final Set<Link> cut = new HashSet<>();
    private long requests;

    Depot(Network network) {
        network.hubs().forEach(hub -> run(network, hub.name()));
    }

    /** Each hub is named by a letter, and holds the items 1 to 9 of that letter. Routes are words such as "abc". */
    static Network network(Route.Service service, String... words) {
        List<Route> routes = new ArrayList<>();
        List.of(words).forEach(word -> routes.add(Route.of(word, List.of(word.split("")), service)));
        return network(routes);
    }

    static Network network(List<Route> routes) {
        List<HubSpec> specs = routes.stream()
                .flatMap(route -> route.stops().stream())
                .distinct()
                .map(hub -> HubSpec.of(hub, items(hub)))
                .toList();
        return Network.of(specs, routes);
    }

    static List<String> items(String hub) {
        return "123456789".chars().mapToObj(digit -> hub + (char) digit).toList();
    }

    /** Starts the hub, with its own idea of the network. */
    void run(Network network, String name) {
        hubs.put(name, new Hub(new Atlas(network), name, port(name), now));
    }

    Hub hub(String name) {
        return hubs.get(name);
    }

    long ask(String at, String... items) {
        return ask(at, 0, List.of(items));
    }

    long ask(String at, long maxAgeMillis, List<String> items) {
        hub(at).ask(new Request(++requests, items, maxAgeMillis), now);
        return requests;
    }

    Answer answer(long id) {
        return answers.get(id).answer();
    }

    void cut(Link link) {
        cut.add(link);
        crossing.remove(link);
        hub(link.from()).linkDown(link.to());
    }

    void heal() {
        cut.forEach(link -> hub(link.from()).linkUp(link.to()));
        cut.clear();
    }

    void pass(long millis) {
        for (long end = now + millis; now < end; now += CROSSING_MILLIS) {
            List<Sent> arriving = List.copyOf(crossing.values());
            crossing.clear();
            for (Sent bus : arriving) {
                hub(bus.link().to()).arrive(bus.bus(), now);
                hub(bus.link().from()).crossed(bus.link().to(), now);
            }
            while (!lookups.isEmpty()) {
                lookups.remove().run();
            }
            hubs.values().forEach(hub -> hub.depart(now));
        }
    }

    /** The links that the item's cargo of one kind crossed, each as a word such as "ab". */
    List<String> journey(Class<? extends Cargo> kind) {
        return sent.stream()
                .flatMap(bus -> bus.all(kind).stream()
                        .map(cargo -> bus.link().from() + bus.link().to()))
                .toList();
    }

    private Hub.Port port(String name) {
        return new Hub.Port() {
            @Override
            public void send(String next, Bus bus) {
                Sent leaving = new Sent(now, new Link(name, next), bus);
                sent.add(leaving);
                if (cut.contains(leaving.link()) || crossing.put(leaving.link(), leaving) != null) {
                    throw new AssertionError("a bus took a link that was down or busy: " + leaving);
                }
            }

            @Override
            public void read(String item) {
                reads.add(item);
                lookups.add(() -> hub(name).found(new Reading(item, Decimal.of((double) now), now, false, now), now));
            }

            @Override
            public void answer(Answer answer) {
                if (answers.put(answer.id(), new Answered(now, answer)) != null) {
                    throw new AssertionError("a request was answered twice: " + answer);
                }
            }

            @Override
            public void deliver(Cargo.Parcel parcel) {
                delivered.add(parcel);
            }
        };
    }
}
