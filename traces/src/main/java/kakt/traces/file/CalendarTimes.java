package kakt.traces.file;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kakt.traces.file.Hints.DateOrder;
import org.jspecify.annotations.Nullable;

/** Times written as a date with an optional time of day and offset. Not thread-safe. */
final class CalendarTimes implements TimeStyle {
    private static final Pattern CLOCK = Pattern.compile(
            "(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?[ \u202f]?([AP]M)? ?(Z|UTC|GMT)?"
                    + "([-+]\\d\\d(?::?\\d\\d)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d{6})[ T]?(\\d\\d)(\\d\\d)(\\d\\d)(Z?)");
    private static final List<Spelling> SPELLINGS = Stream.of(
                    spellings(null, "uuuu-M-d", "uuuu/M/d", "uuuu.M.d", "uuuuMMdd", "d MMM[,] uuuu", "d MMMM[,] uuuu"),
                    spellings(null, "d-MMM-uuuu", "d-MMM-YY", "MMM d[,] uuuu", "MMMM d[,] uuuu"),
                    spellings(DateOrder.DMY, "d/M/uuuu", "d-M-uuuu", "d/M/YY", "d-M-YY", "d.M.uuuu", "d.M.YY"),
                    spellings(DateOrder.MDY, "M/d/uuuu", "M-d-uuuu", "M/d/YY", "M-d-YY"),
                    spellings(DateOrder.YMD, "YY/M/d", "YY-M-d"))
            .flatMap(spellings -> spellings)
            .toList();
    private static final int FIRST_TWO_DIGIT_YEAR = 1969;
    private static final long DAY_MS = 86_400_000L;

    private final DateTimeFormatter spelling;
    private final ZoneRules zone;
    private String lastDate = "";
    private long lastDayMs;
    private @Nullable Minute lastMinute;
    private @Nullable ZoneOffsetTransition repeatedBy;

    private record Spelling(@Nullable DateOrder order, DateTimeFormatter formatter) {}

    private CalendarTimes(DateTimeFormatter spelling, ZoneRules zone) {
        this.spelling = spelling;
        this.zone = zone;
    }

    /** {@code YY} stands for a year of two digits, as POSIX reads it. */
    private static Stream<Spelling> spellings(@Nullable DateOrder order, String... patterns) {
        return Stream.of(patterns).map(pattern -> {
            String[] around = pattern.split("YY", -1);
            DateTimeFormatterBuilder date =
                    new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(around[0]);
            if (around.length > 1) {
                date.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_TWO_DIGIT_YEAR)
                        .appendPattern(around[1]);
            }
            return new Spelling(order, date.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT));
        });
    }

    /** Every style that could have written this cell: two for {@code 01/02/2024}, none for what is no date. */
    static List<CalendarTimes> reading(String cell, Hints hints) {
        return SPELLINGS.stream()
                .filter(spelling ->
                        spelling.order() == null || hints.dates() == null || spelling.order() == hints.dates())
                .map(spelling ->
                        new CalendarTimes(spelling.formatter(), hints.zone().getRules()))
                .filter(style -> style.reads(cell))
                .toList();
    }

    /** Whether a cell of digits alone is a date, such as {@code 20131008}, rather than a count. */
    static boolean isCompact(String cell) {
        return cell.matches("(19|20)\\d{6}(\\d{6})?")
                && !reading(cell, Hints.NONE).isEmpty();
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
        repeatedBy = null;
        long timeMs = lastMinute == null ? Minute.ELSEWHERE : lastMinute.epochMs(cell);
        return timeMs == Minute.ELSEWHERE ? readInFull(cell) : timeMs;
    }

    @Override
    public @Nullable ZoneOffsetTransition repeatedBy() {
        return repeatedBy;
    }

    private long readInFull(String cell) {
        String text = cell.indexOf(':') < 0 ? COMPACT.matcher(cell).replaceFirst("$1 $2:$3:$4$5") : cell;
        int clock = clockStart(text);
        try {
            if (clock < 0) {
                return inZone(dayMs(text));
            }
            int dateEnd = clock > 1 && text.charAt(clock - 2) == ',' ? clock - 2 : clock - 1;
            return at(dayMs(text.substring(0, Math.max(0, dateEnd))), text, clock);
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

    private long at(long dayMs, String text, int clockStart) {
        Matcher clock = CLOCK.matcher(text).region(clockStart, text.length());
        if (!clock.matches()) {
            throw new DateTimeException(text);
        }
        LocalTime time = LocalTime.of(
                hour(Integer.parseInt(clock.group(1)), clock.group(5)),
                Integer.parseInt(clock.group(2)),
                clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)));
        int millis = clock.group(4) == null ? 0 : Integer.parseInt((clock.group(4) + "00").substring(0, 3));
        long timeMs = inUtc(dayMs + time.toSecondOfDay() * 1000L + millis, clock);
        if (clock.start(3) >= 0 && repeatedBy == null) {
            String after = text.substring(Math.max(clock.end(3), clock.end(4)));
            lastMinute =
                    new Minute(text.substring(0, clock.start(3)), after, timeMs - time.getSecond() * 1000L - millis);
        }
        return timeMs;
    }

    private long inUtc(long localMs, Matcher clock) {
        if (clock.group(7) != null) {
            return localMs - ZoneOffset.of(clock.group(7)).getTotalSeconds() * 1000L;
        }
        if (clock.group(6) != null) {
            return localMs;
        }
        ZoneOffsetTransition change = zone.getTransition(local(localMs));
        repeatedBy = change != null && change.isOverlap() ? change : null;
        return inZone(localMs);
    }

    private long inZone(long localMs) {
        return localMs - zone.getOffset(local(localMs)).getTotalSeconds() * 1000L;
    }

    private static LocalDateTime local(long localMs) {
        return LocalDateTime.ofEpochSecond(Math.floorDiv(localMs, 1000), 0, ZoneOffset.UTC);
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
