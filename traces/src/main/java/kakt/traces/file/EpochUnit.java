package kakt.traces.file;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Times written as a count since 1970. The size of a file's first one tells the unit. */
enum EpochUnit implements TimeStyle {
    /** A made-up clock that starts near zero. */
    COUNTER("milliseconds from zero", 0, 0, 100_000_000_000L),
    SECONDS("epoch seconds", 3, 0, 100_000_000_000L),
    MILLISECONDS("epoch milliseconds", 0, 100_000_000_000L, 100_000_000_000_000L),
    MICROSECONDS("epoch microseconds", -3, 100_000_000_000_000L, 100_000_000_000_000_000L),
    NANOSECONDS("epoch nanoseconds", -6, 100_000_000_000_000_000L, Long.MAX_VALUE);

    private static final Pattern COUNT = Pattern.compile("-?\\d{1,19}([.,]\\d{1,12})?");
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[eE]\\+?\\d+");
    private static final long COUNTER_STARTS_BELOW = 100_000_000L;
    private static final int MAX_LONG_DIGITS = 18;

    private final String words;
    private final int placesToMs;
    private final long least;
    private final long below;

    EpochUnit(String words, int placesToMs, long least, long below) {
        this.words = words;
        this.placesToMs = placesToMs;
        this.least = least;
        this.below = below;
    }

    static boolean isCount(String cell) {
        return COUNT.matcher(cell).matches() || ROUNDED.matcher(cell).matches();
    }

    static EpochUnit of(String firstCell) {
        double size = count(firstCell).abs().doubleValue();
        if (size < COUNTER_STARTS_BELOW) {
            return COUNTER;
        }
        if (size < MICROSECONDS.least) {
            return size < MILLISECONDS.least ? SECONDS : MILLISECONDS;
        }
        return size < NANOSECONDS.least ? MICROSECONDS : NANOSECONDS;
    }

    @Override
    public long epochMs(String cell) {
        if (placesToMs == 0 && isDigits(cell)) {
            long ms = Long.parseLong(cell);
            requireSize(cell, (double) ms);
            return ms;
        }
        BigDecimal count = count(cell);
        requireSize(cell, count.abs().doubleValue());
        if (this == COUNTER && count.stripTrailingZeros().scale() > 0) {
            throw new CellException("the time " + TraceException.quote(cell)
                    + " could be seconds or a spreadsheet's days; write epoch milliseconds or 2013-10-08T14:03:07Z");
        }
        return count.movePointRight(placesToMs).setScale(0, RoundingMode.FLOOR).longValueExact();
    }

    private void requireSize(String cell, double size) {
        if (size < (double) least || size >= (double) below) {
            throw new CellException(
                    "the time " + TraceException.quote(cell) + " is not in " + words + ", as the first row's is");
        }
    }

    private static BigDecimal count(String cell) {
        if (COUNT.matcher(cell).matches()) {
            return new BigDecimal(cell.replace(',', '.'));
        }
        String cause = ROUNDED.matcher(cell).matches()
                ? " was rounded by a spreadsheet; save the column as whole numbers"
                : " is not a number, as the first row's is";
        throw new CellException("the time " + TraceException.quote(cell) + cause);
    }

    private static boolean isDigits(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < '0' || cell.charAt(i) > '9') {
                return false;
            }
        }
        return cell.length() <= MAX_LONG_DIGITS;
    }
}
