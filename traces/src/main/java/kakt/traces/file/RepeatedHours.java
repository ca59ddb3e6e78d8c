package kakt.traces.file;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.traces.file.Course.Lines;
import org.jspecify.annotations.Nullable;

/**
 * Tells the two passings of an hour that a zone repeats apart, by the order of the file or else by that of each item. One
 * reading gives every row to {@link #note}; after {@link #settle}, later ones use {@link #place}.
 */
final class RepeatedHours {
    private record Key(ZoneOffsetTransition hour, String item) {}

    private final Path file;
    private final ZoneId zone;
    private final boolean zoneHasNone;
    private final Course whole = new Course();
    private final Map<String, Course> items = new HashMap<>();
    private final Map<ZoneOffsetTransition, Long> firstLines = new LinkedHashMap<>();
    private final Map<Key, Lines> secondPassings = new HashMap<>();

    RepeatedHours(Path file, ZoneId zone) {
        this.file = file;
        this.zone = zone;
        zoneHasNone = zone.getRules().isFixedOffset();
    }

    /** Returns the time as it is given. */
    long note(long line, String item, long timeMs, @Nullable ZoneOffsetTransition hour) {
        if (!zoneHasNone) {
            whole.note(line, timeMs, hour);
            items.computeIfAbsent(item, first -> new Course()).note(line, timeMs, hour);
        }
        if (hour != null) {
            firstLines.putIfAbsent(hour, line);
        }
        return timeMs;
    }

    /**
     * Returns whether any row is in a second passing.
     *
     * @throws TraceException if an hour's rows are out of order in a way that leaves it open which
     */
    boolean settle() {
        firstLines.forEach(this::settle);
        items.clear();
        return !secondPassings.isEmpty();
    }

    long place(long line, String item, long timeMs, @Nullable ZoneOffsetTransition hour) {
        Lines second = hour == null ? null : secondPassings.get(new Key(hour, item));
        return hour != null && second != null && second.contain(line)
                ? timeMs + hour.getDuration().abs().toMillis()
                : timeMs;
    }

    private void settle(ZoneOffsetTransition hour, long firstLine) {
        Lines ofTheFile = whole.afterSteppingBack(hour);
        Map<Key, Lines> settled = new HashMap<>();
        List<Course> others = new ArrayList<>();
        items.forEach((item, course) -> {
            if (course.enters(hour)) {
                Lines second = ofTheFile != null ? ofTheFile : ownSecondPassing(course, hour);
                if (second == null) {
                    others.add(course);
                } else {
                    settled.put(new Key(hour, item), second);
                }
            }
        });
        if (others.stream().anyMatch(course -> !settled.isEmpty() || course.isOutOfOrder(hour))) {
            throw new TraceException(
                    file,
                    firstLine,
                    "the clocks of " + zone + " go back to " + hour.getDateTimeAfter()
                            + ", and the order of the rows does not show which are before that and which after; give"
                            + " the times of that hour their offsets, " + hour.getOffsetBefore() + " and then "
                            + hour.getOffsetAfter());
        }
        secondPassings.putAll(settled);
    }

    private static @Nullable Lines ownSecondPassing(Course course, ZoneOffsetTransition hour) {
        Lines second = course.afterSteppingBack(hour);
        return second != null ? second : course.afterStandingStill(hour);
    }
}
