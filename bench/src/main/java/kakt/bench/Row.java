package kakt.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One comparison, to four digits. A figure is null if its contestant failed the checks.
 *
 * @param ratio above 1 where Kakt is better, and 0 if Kakt failed
 * @param limit the figure of a bare incremental sum, or of an MDB that does nothing
 */
record Row(
        String name,
        @Nullable BigDecimal kakt,
        @Nullable BigDecimal peer,
        String unit,
        @Nullable BigDecimal ratio,
        @Nullable BigDecimal limit) {
    private static final String LAYOUT = "%-24s %12s %12s %12s  %-10s %8s";
    static final String HEADING = LAYOUT.formatted("NAME", "KAKT", "PEER", "LIMIT", "UNIT", "RATIO");

    static Row of(String name, Contest.Measure measure, double kakt, double peer, double limit) {
        double ratio = measure == Contest.Measure.RATE ? kakt / peer : peer / kakt;
        return new Row(
                name,
                rounded(kakt),
                rounded(peer),
                measure.unit,
                rounded(Double.isNaN(kakt) ? 0 : ratio),
                rounded(limit));
    }

    static @Nullable BigDecimal rounded(double figure) {
        return Double.isFinite(figure)
                ? new BigDecimal(
                        BigDecimal.valueOf(figure).round(new MathContext(4)).toPlainString())
                : null;
    }

    static String text(@Nullable BigDecimal figure) {
        return Objects.toString(figure, "failed");
    }

    boolean counts() {
        return kakt != null && peer != null;
    }

    String line() {
        return LAYOUT.formatted(name, text(kakt), text(peer), text(limit), unit, text(ratio));
    }
}
