package kakt.bench;

import java.util.List;
import kakt.bench.live.Design;

/** The rows of the comparison. */
sealed interface Contest {
    List<Contest> ALL = List.of(
            new InProcess("engine-1-query", 1),
            new InProcess("engine-10000-queries", 10_000),
            new EndToEnd("plain-vs-xa", Measure.RATE, Design.PLAIN, Design.XA, Design.IDLE),
            new EndToEnd("client-vs-esper", Measure.RATE, Design.CLIENT, Design.ESPER, Design.IDLE),
            new EndToEnd(
                    "client-vs-esper-batched", Measure.RATE, Design.CLIENT, Design.ESPER_BATCHED, Design.IDLE_BATCHED),
            new EndToEnd("mdb", Measure.RATE, Design.CLIENT, Design.ESPER_MDB, Design.ESPER_MDB_BATCHED),
            new EndToEnd("alert-latency", Measure.LATENCY, Design.CLIENT, Design.XA, Design.IDLE));

    String name();

    enum Measure {
        RATE("updates/s"),
        LATENCY("ms");

        final String unit;

        Measure(String unit) {
            this.unit = unit;
        }
    }

    record InProcess(String name, int queries) implements Contest {}

    record EndToEnd(String name, Measure measure, Design kakt, Design peer, Design limit) implements Contest {}
}
