package kakt.traces.backtest;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * How well alerts followed the truth. The state that counts is whether a query fires. An alert tells of a true change
 * to its state that still stands, or that was undone less than ten latencies ago; each change is told of once.
 *
 * @param judgedMs from when the query had all its values to the trace's last row
 * @param wrongMs how much of that time the last alert gave the wrong state
 * @param crossings the true changes of state
 * @param alerts the announced changes of state
 * @param falseChanges alerts that told of no true change
 * @param missedChanges true changes that no alert told of
 */
public record Score(long judgedMs, long wrongMs, long crossings, long alerts, long falseChanges, long missedChanges) {
    public static final Score NONE = new Score(0, 0, 0, 0, 0, 0);

    /** The percentage of time in the right state. */
    public double fidelity() {
        return wrongMs == 0 ? 100 : 100.0 * (judgedMs - wrongMs) / judgedMs;
    }

    /** Rounded down, so that only a run that was never wrong shows 100%. */
    public String fidelityText() {
        BigDecimal percent = BigDecimal.valueOf(fidelity()).setScale(4, RoundingMode.FLOOR);
        return percent.stripTrailingZeros().toPlainString() + "%";
    }

    public Score plus(Score other) {
        return new Score(
                judgedMs + other.judgedMs,
                wrongMs + other.wrongMs,
                crossings + other.crossings,
                alerts + other.alerts,
                falseChanges + other.falseChanges,
                missedChanges + other.missedChanges);
    }
}
