package kakt.traces.faults;

/** One machine's clock, which is off from the start and may be set forward or back. */
final class Clock {
    private static final long WIDEST_SKEW_MILLIS = 600_000;
    private static final long LONGEST_STEP_MILLIS = 15_000;
    private static final long MICROS_BETWEEN_READINGS = 50;

    private final Stage stage;
    private long skewMillis;
    private long lastMicros;
    private long latestShownMillis;

    Clock(Stage stage) {
        this.stage = stage;
        skewMillis = stage.chance(0.5) ? 0 : stage.upTo(2 * WIDEST_SKEW_MILLIS) - WIDEST_SKEW_MILLIS;
    }

    long millis() {
        return stage.nowMillis() + skewMillis;
    }

    /** Two readings in one millisecond differ, as they would on a real clock. */
    long micros() {
        lastMicros = lastMicros / 1_000 == millis() ? lastMicros + MICROS_BETWEEN_READINGS : 1_000 * millis();
        return lastMicros;
    }

    /** Returns by how much it was set forward. */
    long step() {
        long stepMillis = stage.upTo(2 * LONGEST_STEP_MILLIS) - LONGEST_STEP_MILLIS;
        latestShownMillis = Math.max(latestShownMillis, millis());
        skewMillis += stepMillis;
        return stepMillis;
    }

    boolean wasStepped() {
        return latestShownMillis != 0;
    }

    /** How long it has yet to go before it shows a time that it has not shown before. */
    long behindMillis() {
        return Math.max(0, latestShownMillis - millis());
    }
}
