package kakt.bench;

import kakt.bench.load.Phases;

/** How long each kind of row runs each contestant. */
record Schedule(Phases inProcess, Phases rate, Phases latency) {
    static Schedule quick(double scale) {
        return new Schedule(
                Phases.ofSeconds(3 * scale, 3 * scale),
                Phases.ofSeconds(7 * scale, 6 * scale),
                Phases.ofSeconds(14 * scale, 13 * scale));
    }

    static Schedule full(double scale) {
        return new Schedule(
                Phases.ofSeconds(10 * scale, 10 * scale),
                Phases.ofSeconds(20 * scale, 30 * scale),
                Phases.ofSeconds(40 * scale, 100 * scale));
    }
}
