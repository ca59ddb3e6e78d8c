package kakt.traces.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Puts ticks at round numbers, and ends an axis on one. */
final class NumberTicks {
    private static final int MOST_STEPS = 6;
    private static final int LONGEST_PLAIN = 13;
    private static final double NARROWEST = 1e-12;

    private NumberTicks() {}

    static Scale linear(double low, double high) {
        if (high - low <= NARROWEST * Math.abs(high)) {
            double margin = high == 0 ? 1 : Math.abs(high) / 10;
            return linear(low == 0 ? 0 : low - margin, high + margin);
        }
        BigDecimal step = roundStep((high - low) / MOST_STEPS);
        BigDecimal last = multiple(high, step, RoundingMode.CEILING);
        List<BigDecimal> ticks = Stream.iterate(
                        multiple(low, step, RoundingMode.FLOOR), tick -> tick.compareTo(last) <= 0, step::add)
                .toList();
        return scale(ticks, false);
    }

    /** Ticks at 1, 2 and 5 over a few decades, and at powers of ten over many. */
    static Scale log(double low, double high) {
        int first = (int) Math.floor(Math.log10(low));
        int last = Math.max(first + 1, (int) Math.ceil(Math.log10(high)));
        int stride = 1 + (last - first) / (2 * MOST_STEPS);
        List<BigDecimal> ticks = new ArrayList<>();
        for (int power = first; power < last + stride; power += stride) {
            for (int digit : last - first <= 3 ? List.of(1, 2, 5) : List.of(1)) {
                ticks.add(BigDecimal.valueOf(digit, -power));
            }
        }
        while (ticks.size() > 2 && ticks.get(ticks.size() - 2).doubleValue() >= high) {
            ticks.remove(ticks.size() - 1);
        }
        while (ticks.size() > 2 && ticks.get(1).doubleValue() <= low) {
            ticks.remove(0);
        }
        return scale(ticks, true);
    }

    /** A value to six digits, as a tooltip shows it. */
    static String text(double value) {
        return text(BigDecimal.valueOf(value).round(new MathContext(6)).stripTrailingZeros());
    }

    private static String text(BigDecimal value) {
        String plain = String.format(Locale.ROOT, "%,." + Math.max(0, value.scale()) + "f", value);
        return plain.replace(",", "").length() <= LONGEST_PLAIN
                ? plain
                : value.stripTrailingZeros().toString();
    }

    private static Scale scale(List<BigDecimal> ticks, boolean logarithmic) {
        return new Scale(
                ticks.get(0).doubleValue(),
                ticks.get(ticks.size() - 1).doubleValue(),
                logarithmic,
                ticks.stream()
                        .map(tick -> new Scale.Tick(tick.doubleValue(), text(tick)))
                        .toList());
    }

    private static BigDecimal roundStep(double least) {
        int power = (int) Math.floor(Math.log10(least));
        return Stream.of(1, 2, 5)
                .map(digit -> BigDecimal.valueOf(digit, -power))
                .filter(step -> step.doubleValue() >= least)
                .findFirst()
                .orElse(BigDecimal.valueOf(1, -power - 1));
    }

    private static BigDecimal multiple(double value, BigDecimal step, RoundingMode direction) {
        return BigDecimal.valueOf(value).divide(step, 0, direction).multiply(step);
    }
}
