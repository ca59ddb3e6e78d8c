package kakt.traces.file;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times written as a date with an optional time of day and offset; UTC without one. Not thread-safe. */
final class CalendarTimes implements TimeStyle {
    private static final Pattern CLOCK = Pattern.compile(
            "(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?[ \u202f]?([AP]M)? ?(?:Z|UTC|GMT)?"
                    + "([-+]\\d\\d(?::?\\d\\d)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d{6})[ T]?(\\d\\d)(\\d\\d)(\\d\\d)(Z?)");
    private static final List<DateTimeFormatter> SPELLINGS = Stream.of(
                    "uuuu-M-d",
                    "uuuu/M/d",
                    "uuuu.M.d",
                    "uuuuMMdd",
                    "d.M.uuuu",
                    "d/M/uuuu",
                    "M/d/uuuu",
                    "d-M-uuuu",
                    "M-d-uuuu",
                    "d MMM uuuu",
                    "d MMMM uuuu",
                    "d-MMM-uuuu",
                    "MMM d[,] uuuu",
                    "MMMM d[,] uuuu")
            .map(pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT))
            .toList();
    private static final long DAY_MS = 86_400_000L;

    private final DateTimeFormatter spelling;
    private String lastDate = "";
    private long lastDayMs;

    private CalendarTimes(DateTimeFormatter spelling) {
        this.spelling = spelling;
    }

    /** Every style that could have written this cell: two for {@code 01/02/2024}, none for what is no date. */
    static List<CalendarTimes> reading(String cell) {
        return SPELLINGS.stream()
                .map(CalendarTimes::new)
                .filter(style -> style.reads(cell))
                .toList();
    }

    /** Whether a cell of digits alone is a date, such as {@code 20131008}, rather than a count. */
    static boolean isCompact(String cell) {
        return cell.matches("(19|20)\\d{6}(\\d{6})?") && !reading(cell).isEmpty();
    }

    boolean reads(String cell) {
        try {
            epochMs(cell);
            return true;
        } catch (CellException e) {
            return false;
        }
    }

    @Override
    public long epochMs(String cell) {
        String text = cell.indexOf(':') < 0 ? COMPACT.matcher(cell).replaceFirst("$1 $2:$3:$4$5") : cell;
        int clock = clockStart(text);
        try {
            if (clock < 0) {
                return dayMs(text);
            }
            int dateEnd = clock > 1 && text.charAt(clock - 2) == ',' ? clock - 2 : clock - 1;
            return dayMs(text.substring(0, Math.max(0, dateEnd))) + sinceUtcMidnightMs(text.substring(clock));
        } catch (DateTimeException | ArithmeticException e) {
            throw new CellException(
                    "the time " + TraceException.quote(cell) + " is not a valid one, written like those above it");
        }
    }

    private static int clockStart(String text) {
        int start = text.indexOf(':');
        while (start > 0 && Character.isDigit(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private long dayMs(String date) {
        if (date.isEmpty() || !date.equals(lastDate)) {
            lastDayMs = Math.multiplyExact(LocalDate.parse(date, spelling).toEpochDay(), DAY_MS);
            lastDate = date;
        }
        return lastDayMs;
    }

    private static long sinceUtcMidnightMs(String text) {
        Matcher clock = CLOCK.matcher(text);
        if (!clock.matches()) {
            throw new DateTimeException(text);
        }
        LocalTime time = LocalTime.of(
                hour(Integer.parseInt(clock.group(1)), clock.group(5)),
                Integer.parseInt(clock.group(2)),
                clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)));
        int millis = clock.group(4) == null ? 0 : Integer.parseInt((clock.group(4) + "00").substring(0, 3));
        int offsetSeconds =
                clock.group(6) == null ? 0 : ZoneOffset.of(clock.group(6)).getTotalSeconds();
        return (time.toSecondOfDay() - offsetSeconds) * 1000L + millis;
    }

    private static int hour(int hour, @Nullable String half) {
        if (half == null) {
            return hour;
        }
        if (hour > 12) {
            throw new DateTimeException(hour + " " + half);
        }
        return hour % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0);
    }
}
