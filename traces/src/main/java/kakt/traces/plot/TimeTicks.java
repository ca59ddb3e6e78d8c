package kakt.traces.plot;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MILLIS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Puts ticks at round times of the calendar. The first tick, and each at midnight, names its day. */
final class TimeTicks {
    private static final int MOST_STEPS = 8;
    private static final List<Step> STEPS = Stream.of(
                    steps(MILLIS, "HH:mm:ss.SSS", 1, 2, 5, 10, 20, 50, 100, 200, 500),
                    steps(SECONDS, "HH:mm:ss", 1, 2, 5, 10, 15, 30),
                    steps(MINUTES, "HH:mm", 1, 2, 5, 10, 15, 30),
                    steps(HOURS, "HH:mm", 1, 2, 3, 6, 12),
                    steps(DAYS, "d MMM uuuu", 1, 2, 4, 7, 14),
                    steps(MONTHS, "MMM uuuu", 1, 2, 3, 6),
                    steps(YEARS, "uuuu", 1, 2, 5, 10, 20, 50, 100, 1000))
            .flatMap(List::stream)
            .toList();

    private record Step(ChronoUnit unit, int count, String pattern) {
        /** A round time, at or before the given one, from which to count. */
        LocalDateTime origin(LocalDateTime time) {
            LocalDateTime day = time.truncatedTo(DAYS);
            return switch (unit) {
                case MILLIS -> time.truncatedTo(SECONDS);
                case SECONDS -> time.truncatedTo(MINUTES);
                case MONTHS -> day.withDayOfYear(1);
                case YEARS -> day.withDayOfYear(1).minusYears(Math.floorMod(time.getYear(), count));
                default -> day;
            };
        }

        String label(LocalDateTime time, boolean first) {
            boolean midnight = time.toLocalTime().equals(LocalTime.MIDNIGHT);
            String shown = unit.isDateBased() ? pattern : midnight ? "d MMM" : first ? "d MMM " + pattern : pattern;
            return DateTimeFormatter.ofPattern(shown, Locale.ENGLISH).format(time);
        }
    }

    private TimeTicks() {}

    static Scale fit(long lowMs, long latestMs, ZoneId zone) {
        long highMs = Math.max(latestMs, lowMs + 1);
        Step step = STEPS.stream()
                .filter(each -> each.unit().getDuration().toMillis() * each.count() * MOST_STEPS >= highMs - lowMs)
                .findFirst()
                .orElse(STEPS.get(STEPS.size() - 1));
        List<Scale.Tick> ticks = new ArrayList<>();
        LocalDateTime time = step.origin(LocalDateTime.ofInstant(Instant.ofEpochMilli(lowMs), zone));
        for (long atMs; (atMs = time.atZone(zone).toInstant().toEpochMilli()) <= highMs; ) {
            if (atMs >= lowMs) {
                ticks.add(new Scale.Tick((double) atMs, step.label(time, ticks.isEmpty())));
            }
            time = time.plus(step.count(), step.unit());
        }
        return new Scale((double) lowMs, (double) highMs, false, ticks);
    }

    private static List<Step> steps(ChronoUnit unit, String pattern, int... counts) {
        return Arrays.stream(counts)
                .mapToObj(count -> new Step(unit, count, pattern))
                .toList();
    }
}
