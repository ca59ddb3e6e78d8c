package kakt.traces.buses;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo;
import kakt.engine.bus.Hub;
import kakt.engine.bus.Link;
import kakt.engine.bus.Network;
import kakt.engine.bus.Request;
import kakt.traces.sim.Agenda;

/** Answers a trial's queries with the engine's own hubs. */
final class Buses implements Trial.Policy {
    private final Trial trial;
    private final Agenda agenda;
    private final Map<String, Stop> stops = new HashMap<>();

    Buses(Trial trial, Network network) {
        this.trial = trial;
        agenda = trial.agenda();
        Atlas atlas = new Atlas(network);
        network.hubs().forEach(hub -> stops.put(hub.name(), new Stop(atlas, hub.name())));
        network.hubs().forEach(hub -> stop(hub.name()).act(idle -> {}));
    }

    @Override
    public void ask(int number, Load.Query query) {
        stop(query.hub()).act(hub -> hub.ask(new Request(number, query.items(), 0), agenda.nowMs()));
    }

    private Stop stop(String name) {
        return Objects.requireNonNull(stops.get(name));
    }

    private final class Stop implements Hub.Port {
        private final String name;
        private final Hub hub;
        private long wakeAtMs = Long.MAX_VALUE;
        private long acts;

        Stop(Atlas atlas, String name) {
            this.name = name;
            hub = new Hub(atlas, name, this, agenda.nowMs());
        }

        /** Buses leave once all else of this moment has been done. */
        void act(Consumer<Hub> action) {
            action.accept(hub);
            long act = ++acts;
            agenda.at(agenda.nowMs(), () -> {
                if (act == acts) {
                    depart();
                }
            });
        }

        @Override
        public void send(String next, Bus bus) {
            trial.send(new Link(name, next), bus, () -> {
                stop(next).act(other -> other.arrive(bus, agenda.nowMs()));
                act(own -> own.crossed(next, agenda.nowMs()));
            });
        }

        @Override
        public void read(String item) {
            agenda.at(agenda.nowMs(), () -> act(own -> own.found(trial.read(item), agenda.nowMs())));
        }

        @Override
        public void answer(Answer answer) {
            if (answer.failure() != null) {
                throw new IllegalStateException(answer.failure().reason());
            }
            trial.answered((int) answer.id());
        }

        @Override
        public void deliver(Cargo.Parcel parcel) {
            throw new IllegalStateException("the paper's scenarios have no standing sub-queries");
        }

        private void depart() {
            hub.depart(agenda.nowMs());
            if (hub.nextDeadlineMillis() < wakeAtMs || wakeAtMs <= agenda.nowMs()) {
                wakeAtMs = hub.nextDeadlineMillis();
                agenda.at(wakeAtMs, () -> act(idle -> {}));
            }
        }
    }
}
