package kakt.traces.race;

/** Polls every item at one interval, as a metrics scraper does. */
final class FixedPolling extends IndependentPolling {
    private final long intervalMs;

    FixedPolling(Case raced, long intervalMs) {
        super(raced);
        this.intervalMs = intervalMs;
    }

    @Override
    long pauseMs(int item, double change) {
        return intervalMs;
    }
}
