package kakt.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * One comparison, to four digits.
 *
 * @param ratio above 1 where Kakt is better
 * @param limit the figure of a bare incremental sum, or of an MDB that does nothing
 */
record Row(String name, BigDecimal kakt, BigDecimal peer, String unit, BigDecimal ratio, BigDecimal limit) {
    private static final String LAYOUT = "%-24s %12s %12s %12s  %-10s %8s";
    static final String HEADING = LAYOUT.formatted("NAME", "KAKT", "PEER", "LIMIT", "UNIT", "RATIO");

    static Row of(String name, Contest.Measure measure, double kakt, double peer, double limit) {
        double ratio = measure == Contest.Measure.RATE ? kakt / peer : peer / kakt;
        return new Row(name, rounded(kakt), rounded(peer), measure.unit, rounded(ratio), rounded(limit));
    }

    static BigDecimal rounded(double figure) {
        return new BigDecimal(
                BigDecimal.valueOf(figure).round(new MathContext(4)).toPlainString());
    }

    String line() {
        return LAYOUT.formatted(name, kakt, peer, limit, unit, ratio);
    }
}
