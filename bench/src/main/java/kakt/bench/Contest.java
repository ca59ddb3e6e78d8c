package kakt.bench;

import java.util.List;
import kakt.bench.live.Design;

/** The rows of the comparison. */
sealed interface Contest {
    List<Contest> ALL = List.of(
            new InProcess("engine-1-query", 1),
            new InProcess("engine-10000-queries", 10_000),
            new EndToEnd("plain-vs-xa", Measure.RATE, Design.PLAIN, List.of(Design.XA), Design.IDLE),
            new EndToEnd(
                    "client-vs-esper",
                    Measure.RATE,
                    Design.CLIENT,
                    List.of(Design.ESPER, Design.ESPER_MDB),
                    Design.IDLE),
            new EndToEnd(
                    "client-vs-esper-batched",
                    Measure.RATE,
                    Design.CLIENT,
                    List.of(Design.ESPER_BATCHED, Design.ESPER_MDB_BATCHED),
                    Design.IDLE_BATCHED),
            new EndToEnd("alert-latency", Measure.LATENCY, Design.CLIENT, List.of(Design.XA), Design.IDLE));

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

    /** The best of the peer's forms counts. */
    record EndToEnd(String name, Measure measure, Design kakt, List<Design> peers, Design limit) implements Contest {}
}
