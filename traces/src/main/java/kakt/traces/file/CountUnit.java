package kakt.traces.file;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The unit of a time that is written as a number. */
public enum CountUnit {
    S("1000"),
    MS("1"),
    US("0.001"),
    NS("0.000001"),
    /** A spreadsheet's days since 30 December 1899. */
    DAYS("86400000");

    private static final long SPREADSHEET_EPOCH_MS = -2_209_161_600_000L;

    private final BigDecimal ms;

    CountUnit(String ms) {
        this.ms = new BigDecimal(ms);
    }

    long epochMs(BigDecimal count) {
        try {
            BigDecimal span = count.multiply(ms);
            return this == DAYS
                    ? span.setScale(0, RoundingMode.HALF_UP).longValueExact() + SPREADSHEET_EPOCH_MS
                    : span.setScale(0, RoundingMode.FLOOR).longValueExact();
        } catch (ArithmeticException e) {
            throw new CellException("the time " + count + " is too large for its --time-unit");
        }
    }
}
