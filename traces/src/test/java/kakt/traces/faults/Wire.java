package kakt.traces.faults;

import kakt.traces.faults.Tally.Sight;

/** One way between two parties. It keeps its messages in order, and delivers each once, only in calm weather. */
final class Wire {
    static final long LONGEST_DETOUR_MILLIS = 3_000;

    boolean troubled;

    private final Stage stage;
    private long lastArrivalMillis;
    private long cutUntilMillis;

    Wire(Stage stage) {
        this.stage = stage;
    }

    void cut(long millis) {
        cutUntilMillis = stage.nowMillis() + millis;
    }

    void send(Runnable arrival) {
        Weather weather = stage.weather;
        if (stage.nowMillis() < cutUntilMillis || stage.chance(weather.loss())) {
            troubled = true;
            stage.tally.saw(Sight.LOSS);
            return;
        }
        if (stage.chance(weather.overtaking())) {
            troubled = true;
            stage.tally.saw(Sight.OVERTAKING);
            detour(arrival);
        } else {
            lastArrivalMillis = Math.max(lastArrivalMillis, stage.nowMillis() + stage.upTo(weather.delayMillis()));
            stage.at(lastArrivalMillis, arrival);
        }
        if (stage.chance(weather.duplication())) {
            troubled = true;
            stage.tally.saw(Sight.DUPLICATE);
            detour(arrival);
        }
    }

    private void detour(Runnable arrival) {
        stage.after(stage.upTo(stage.upTo(LONGEST_DETOUR_MILLIS)), arrival);
    }
}
