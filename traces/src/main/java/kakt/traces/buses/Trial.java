package kakt.traces.buses;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import kakt.engine.Decimal;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Link;
import kakt.engine.bus.Reading;
import kakt.traces.sim.Agenda;

/**
 * One run of a load: the links, the clock and the score, which are the same for every policy. A link sends one message
 * at a time, in the time that its bytes take. Reading an object takes no time, and acknowledgements are free.
 */
final class Trial {
    /** What a run cost, once every query had its answer. */
    record Score(double meanResponseMs, long bytes) {}

    /** A way to answer queries. It calls {@link Trial#answered} once for each. */
    interface Policy {
        void ask(int number, Load.Query query);
    }

    private final Load load;
    private final ToIntFunction<Hop> encodedBytes;
    private final List<Load.Query> queries;
    private final Agenda agenda = new Agenda(0);
    private final Map<Link, Long> freeAtMs = new HashMap<>();
    private final Map<Link, Long> sent = new HashMap<>();
    private long bytes;
    private long responsesMs;
    private int answers;

    Trial(Load load, ToIntFunction<Hop> encodedBytes) {
        this.load = load;
        this.encodedBytes = encodedBytes;
        queries = load.queries();
    }

    Agenda agenda() {
        return agenda;
    }

    Score run(Policy policy) {
        for (int i = 0; i < queries.size(); i++) {
            int number = i;
            agenda.at(queries.get(i).atMs(), () -> policy.ask(number, queries.get(number)));
        }
        while (answers < queries.size()) {
            agenda.runNext();
        }
        return new Score((double) responsesMs / answers, bytes);
    }

    Reading read(String item) {
        return new Reading(item, Decimal.ZERO, agenda.nowMs(), false, agenda.nowMs());
    }

    /** A message weighs what the server's codec makes of it, plus an object for each result. */
    void send(Link link, Bus bus, Runnable arrival) {
        long results =
                bus.cargo().stream().filter(Cargo.Result.class::isInstance).count();
        long size = encodedBytes.applyAsInt(Hop.of(link, sent.merge(link, 1L, Long::sum), bus))
                + results * load.scenario().sizes().objectBytes();
        long arrivalMs = Math.max(agenda.nowMs(), freeAtMs.getOrDefault(link, 0L))
                + load.scenario().crossingMs(size);
        bytes += size;
        freeAtMs.put(link, arrivalMs);
        agenda.at(arrivalMs, arrival);
    }

    void answered(int number) {
        answers++;
        responsesMs += agenda.nowMs() - queries.get(number).atMs();
    }
}
