package kakt.bench.load;

import java.time.Duration;

/** How long a contestant runs before it is timed, and then at least how long it is timed. */
public record Phases(Duration warmUp, Duration measured) {
    /** For a fresh set-up in a server that is warm already. */
    public Duration leadIn() {
        return warmUp.dividedBy(4);
    }

    public static Phases ofSeconds(double warmUp, double measured) {
        return new Phases(Duration.ofMillis((long) (1000 * warmUp)), Duration.ofMillis((long) (1000 * measured)));
    }
}
