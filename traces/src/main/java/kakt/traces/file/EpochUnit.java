package kakt.traces.file;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Times written as a count since 1970. The size of a file's first one tells the unit. */
enum EpochUnit implements TimeStyle {
    /** A made-up clock that starts near zero. */
    COUNTER("milliseconds from zero", CountUnit.MS, 0, 100_000_000_000L),
    SECONDS("epoch seconds", CountUnit.S, 0, 100_000_000_000L),
    MILLISECONDS("epoch milliseconds", CountUnit.MS, 100_000_000_000L, 100_000_000_000_000L),
    MICROSECONDS("epoch microseconds", CountUnit.US, 100_000_000_000_000L, 100_000_000_000_000_000L),
    NANOSECONDS("epoch nanoseconds", CountUnit.NS, 100_000_000_000_000_000L, Long.MAX_VALUE);

    private static final Pattern COUNT = Pattern.compile("-?\\d{1,19}([.,]\\d{1,18})?");
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[eE]\\+?\\d+");
    private static final long COUNTER_STARTS_BELOW = 100_000_000L;
    private static final int MAX_LONG_DIGITS = 18;

    private final String words;
    private final CountUnit unit;
    private final long least;
    private final long below;

    EpochUnit(String words, CountUnit unit, long least, long below) {
        this.words = words;
        this.unit = unit;
        this.least = least;
        this.below = below;
    }

    static boolean isCount(String cell) {
        return COUNT.matcher(cell).matches() || ROUNDED.matcher(cell).matches();
    }

    /** Counts in a unit that the user gave, whatever their size. */
    static TimeStyle given(CountUnit unit) {
        return cell -> unit.epochMs(count(cell));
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
        if (unit == CountUnit.MS && isDigits(cell)) {
            long ms = Long.parseLong(cell);
            requireSize(cell, (double) ms);
            return ms;
        }
        BigDecimal count = count(cell);
        requireSize(cell, count.abs().doubleValue());
        if (this == COUNTER && count.stripTrailingZeros().scale() > 0) {
            throw new CellException("the time " + TraceException.quote(cell)
                    + " could be seconds or a spreadsheet's days; say which with --time-unit s or --time-unit days");
        }
        return unit.epochMs(count);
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
