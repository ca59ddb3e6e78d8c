package kakt.traces.file;

import java.time.zone.ZoneOffsetTransition;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the clock moves down the rows of a file or of one item, in and out of the hours that its zone repeats. */
final class Course {
    private static final long HOUR_MS = 3_600_000;

    /** The lines that are in an hour's second passing; both ends are included. */
    record Lines(long first, long last) {
        boolean contain(long line) {
            return first <= line && line <= last;
        }
    }

    /** The steps from each of an hour's rows to its next. */
    private static final class Steps {
        final Tally up = new Tally();
        final Tally down = new Tally();
        final Tally level = new Tally();
        long lastMs;

        Steps(long firstMs) {
            lastMs = firstMs;
        }

        void note(long line, long timeMs) {
            Tally tally = timeMs > lastMs ? up : timeMs < lastMs ? down : level;
            tally.count++;
            tally.lastLine = line;
            lastMs = timeMs;
        }
    }

    private static final class Tally {
        long count;
        long lastLine;
    }

    private final Map<ZoneOffsetTransition, Steps> hours = new HashMap<>();
    private boolean begun;
    private long lastMs;
    private @Nullable ZoneOffsetTransition lastHour;

    // These three leave out the steps within a repeated hour.
    private boolean rises;
    private boolean falls;
    private boolean hourly = true;

    /** Takes each row, with a time in a repeated hour read as of its first passing. */
    void note(long line, long timeMs, @Nullable ZoneOffsetTransition hour) {
        if (begun && (hour == null || !hour.equals(lastHour))) {
            rises |= timeMs > lastMs;
            falls |= timeMs < lastMs;
            hourly &= timeMs != lastMs && (timeMs - lastMs) % HOUR_MS == 0;
        }
        if (hour != null) {
            Steps steps = hours.putIfAbsent(hour, new Steps(timeMs));
            if (steps != null) {
                steps.note(line, timeMs);
            }
        }
        begun = true;
        lastMs = timeMs;
        lastHour = hour;
    }

    boolean enters(ZoneOffsetTransition hour) {
        return hours.containsKey(hour);
    }

    /** The second passing, if the rows are in order but for one step against it within the hour. */
    @Nullable
    Lines afterSteppingBack(ZoneOffsetTransition hour) {
        Steps steps = steps(hour);
        Tally back = isOldestFirst(steps) ? steps.down : steps.up;
        boolean hasOrder = rises != falls || (!rises && steps.up.count + steps.down.count > 2);
        return hasOrder && back.count == 1 ? secondPassing(steps, back.lastLine) : null;
    }

    /** The second passing of an hourly series, whose clock does not step back but shows one time twice. */
    @Nullable
    Lines afterStandingStill(ZoneOffsetTransition hour) {
        Steps steps = steps(hour);
        boolean twice = steps.level.count == 1 && steps.up.count + steps.down.count == 0;
        return hourly && rises != falls && twice ? secondPassing(steps, steps.level.lastLine) : null;
    }

    /** Whether the hour's rows go against the order of the rest, or go both ways. */
    boolean isOutOfOrder(ZoneOffsetTransition hour) {
        Steps steps = steps(hour);
        return (steps.up.count > 0 || (rises && !falls)) && (steps.down.count > 0 || (falls && !rises));
    }

    private Lines secondPassing(Steps steps, long lineAfterTheTurn) {
        return isOldestFirst(steps) ? new Lines(lineAfterTheTurn, Long.MAX_VALUE) : new Lines(0, lineAfterTheTurn - 1);
    }

    private boolean isOldestFirst(Steps steps) {
        return rises == falls ? steps.up.count > steps.down.count : rises;
    }

    private Steps steps(ZoneOffsetTransition hour) {
        return Objects.requireNonNull(hours.get(hour));
    }
}
