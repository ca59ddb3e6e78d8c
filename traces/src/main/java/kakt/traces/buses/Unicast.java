package kakt.traces.buses;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo;
import kakt.engine.bus.Link;
import kakt.engine.bus.Network;
import kakt.engine.bus.Trail;

/** What BUDDIES sets out to beat: each sub-query and each result is a message that leaves at once, and serves one query. */
final class Unicast implements Trial.Policy {
    private final Trial trial;
    private final Atlas atlas;
    private final Map<Integer, Integer> missing = new HashMap<>();

    Unicast(Trial trial, Network network) {
        this.trial = trial;
        atlas = new Atlas(network);
    }

    @Override
    public void ask(int number, Load.Query query) {
        missing.put(number, query.items().size());
        for (String item : query.items()) {
            String holder = Objects.requireNonNull(atlas.holder(item)).name();
            carry(new Cargo.SubQuery(item, query.hub(), List.of(), Trail.NEW), query.hub(), holder, () -> {
                Cargo result = new Cargo.Result(trial.read(item), List.of(query.hub()), Trail.NEW);
                carry(result, holder, query.hub(), () -> arrived(number));
            });
        }
    }

    private void carry(Cargo cargo, String from, String to, Runnable arrival) {
        int at = Load.HUBS.indexOf(from);
        int direction = Integer.signum(Load.HUBS.indexOf(to) - at);
        if (direction == 0) {
            arrival.run();
        } else {
            String next = Load.HUBS.get(at + direction);
            trial.send(new Link(from, next), new Bus("", List.of(cargo)), () -> carry(cargo, next, to, arrival));
        }
    }

    private void arrived(int number) {
        if (missing.merge(number, -1, Integer::sum) == 0) {
            trial.answered(number);
        }
    }
}
