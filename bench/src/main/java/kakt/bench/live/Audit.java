package kakt.bench.live;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Holds one query's alerts against its true crossings, from some time on. Both go by the time of the update behind them.
 * A spell is the time from one crossing to the next, and the last has no end.
 */
record Audit(List<Crossing> truth, List<Crossing> alerts, long sinceMillis) {
    static final long LASTING_MILLIS = 250;

    record Crossing(boolean firing, long timeMillis) {}

    /** The crossings that must be reported. */
    List<Crossing> lasting() {
        return lastingSpells().mapToObj(truth::get).toList();
    }

    /** A lasting spell in which the alerts never gave the true state. */
    Optional<Crossing> missed() {
        return lastingSpells()
                .filter(spell -> !holds(
                        alerts, truth.get(spell).firing(), truth.get(spell).timeMillis(), end(spell)))
                .mapToObj(truth::get)
                .findFirst();
    }

    /** An alert whose state did not hold at any time near its own. */
    Optional<Crossing> unfounded() {
        return alerts.stream()
                .filter(alert -> alert.timeMillis() >= sinceMillis)
                .filter(alert -> !holds(truth, alert.firing(), alert.timeMillis() - 1, alert.timeMillis() + 1))
                .findFirst();
    }

    boolean endsRight() {
        return lastState(truth) == lastState(alerts);
    }

    private IntStream lastingSpells() {
        return IntStream.range(0, truth.size())
                .filter(spell -> truth.get(spell).timeMillis() >= sinceMillis)
                .filter(spell -> end(spell) - truth.get(spell).timeMillis() >= LASTING_MILLIS);
    }

    private long end(int spell) {
        return spell + 1 < truth.size() ? truth.get(spell + 1).timeMillis() : Long.MAX_VALUE;
    }

    /** Whether the state was this one at some time from the first, and before the second. */
    private static boolean holds(List<Crossing> course, boolean firing, long fromMillis, long toMillis) {
        boolean atStart = false;
        for (Crossing crossing : course) {
            if (crossing.timeMillis() <= fromMillis) {
                atStart = crossing.firing();
            } else if (crossing.timeMillis() < toMillis && crossing.firing() == firing) {
                return true;
            }
        }
        return atStart == firing;
    }

    private static boolean lastState(List<Crossing> course) {
        return !course.isEmpty() && course.get(course.size() - 1).firing();
    }
}
