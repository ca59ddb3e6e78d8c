package kakt.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Hop;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.bus.Request;
import kakt.engine.bus.Route;
import kakt.engine.query.Plan;

/** A {@link Rig} for each hub of the chain a, b, c, on one clock. Hub a holds A1 to A3, and so on. */
final class Sites {
    private static final long STEP_MILLIS = 10;

    final Rig a = new Rig();
    final Rig b = new Rig();
    final Rig c = new Rig();
    final List<Hop> carried = new ArrayList<>();
    Predicate<Hop> arrives = hop -> true;

    private final Map<String, Rig> rigs = new LinkedHashMap<>();

    Sites(Route.Service service, String... disseminated) {
        rigs.putAll(Map.of("a", a, "b", b, "c", c));
        Network network = Network.of(
                List.of(hub("a", "A"), hub("b", "B"), hub("c", "C")),
                List.of(
                        Route.of("east", List.of("a", "b", "c"), service),
                        new Route("west", List.of("c", "b", "a"), List.of(), List.of(disseminated), 1, service)));
        rigs.forEach((name, rig) -> rig.command(
                new Event.Apply(new Plan(List.of(), List.of()).with(network.seenFrom(name)), false, false)));
    }

    void pass(long millis) {
        for (long left = millis; left > 0; left -= STEP_MILLIS) {
            long end = Math.max(a.now, Math.max(b.now, c.now)) + STEP_MILLIS;
            List<Hop> hops = new ArrayList<>();
            for (Rig rig : List.of(a, b, c)) {
                rig.pass(end - rig.now);
                hops.addAll(rig.hops);
                rig.hops.clear();
            }
            hops.removeIf(arrives.negate());
            carried.addAll(hops);
            hops.forEach(hop -> rigs.get(hop.link().to()).command(new Event.HopArrived(hop)));
        }
    }

    /** The states of the alerts at hub a, once the network has had time. */
    List<String> states() {
        pass(3_000);
        return a.states();
    }

    Answer get(String from, long maxAgeMillis, String... items) {
        a.answers.clear();
        a.command(new Event.Get(from, new Request(1, List.of(items), maxAgeMillis)));
        while (a.answers.isEmpty()) {
            pass(STEP_MILLIS);
        }
        return a.answers.get(0);
    }

    private static HubSpec hub(String name, String letter) {
        return new HubSpec(name, List.of(letter + 1, letter + 2, letter + 3), List.of("host-" + name), name);
    }
}
