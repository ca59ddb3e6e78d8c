package kakt.engine;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * An exact decimal that keeps its nearest double at hand. A double given to Kakt means its shortest
 * decimal, so 0.1 is one tenth. Rounding is monotonic: if two approximations differ, the decimals
 * differ the same way, which lets a window be checked in doubles alone.
 */
public final class Decimal implements Comparable<Decimal> {
    public static final int MAX_DIGITS = 50;
    public static final int MAX_EXPONENT = 100;
    public static final Decimal ZERO = new Decimal(0, null);

    private static final double LARGEST = 1e100;
    private static final int DIGITS_A_DOUBLE_KEEPS = 15;
    private static final double KEPT_BELOW = 1e15;
    private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};
    private static final int DIGITS_THAT_NAME_A_DOUBLE = 17;
    private static final MathContext KEPT = new MathContext(DIGITS_A_DOUBLE_KEEPS);

    private final double approximation;
    private final @Nullable BigDecimal longForm;

    private Decimal(double approximation, @Nullable BigDecimal longForm) {
        this.approximation = approximation + 0.0; // turns -0.0 into 0.0
        this.longForm = longForm;
    }

    /** Throws IllegalArgumentException for NaN, an infinity or a magnitude past 1e100. */
    public static Decimal of(double value) {
        check(value);
        return new Decimal(value, null);
    }

    /** Throws IllegalArgumentException past {@link #MAX_DIGITS} or {@link #MAX_EXPONENT}. */
    public static Decimal of(BigDecimal value) {
        return unbounded(check(value));
    }

    /** Throws IllegalArgumentException if the text is not a finite number within the limits. */
    public static Decimal parse(String text) {
        if (text.length() > 2 * (MAX_DIGITS + MAX_EXPONENT)) {
            throw new IllegalArgumentException("a number may have at most " + MAX_DIGITS + " digits");
        }
        try {
            return of(new BigDecimal(text.strip()));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + text + "' is not a finite number", e);
        }
    }

    /** For sums of products of checked numbers, which may have more digits than an input. */
    public static Decimal unbounded(BigDecimal value) {
        double approximation = value.doubleValue();
        boolean isShort = value.precision() <= DIGITS_A_DOUBLE_KEEPS
                || shortest(approximation).compareTo(value) == 0;
        return new Decimal(approximation, isShort ? null : value);
    }

    /** Refuses what {@link #of(double)} refuses, and allocates nothing otherwise. */
    public static void check(double value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw new IllegalArgumentException(
                    value + (Double.isFinite(value) ? " is larger than 1e" + MAX_EXPONENT : " is not a finite number"));
        }
    }

    /** Returns the value if it is within the limits on digits and exponent. */
    public static BigDecimal check(BigDecimal value) {
        if (value.signum() == 0) {
            return BigDecimal.ZERO;
        }
        if (Math.abs((long) value.precision() - value.scale() - 1) > MAX_EXPONENT) {
            throw new IllegalArgumentException(
                    "a number must be zero or of a size between 1e-" + MAX_EXPONENT + " and 1e" + MAX_EXPONENT);
        }
        if (value.precision() > MAX_DIGITS && value.stripTrailingZeros().precision() > MAX_DIGITS) {
            throw new IllegalArgumentException("a number may have at most " + MAX_DIGITS + " digits");
        }
        return value;
    }

    public double doubleValue() {
        return approximation;
    }

    /** Whether {@code Decimal.of(doubleValue())} is this very number, so that a codec may send the double alone. */
    public boolean fitsDouble() {
        return longForm == null;
    }

    public BigDecimal exact() {
        return longForm != null ? longForm : shortest(approximation);
    }

    /** At most one decimal of 15 digits rounds to a given double, and most inputs have few after the point. */
    private static BigDecimal shortest(double value) {
        for (int scale = 0; scale < POWERS_OF_TEN.length; scale++) {
            double digits = Math.rint(value * POWERS_OF_TEN[scale]);
            if (Math.abs(digits) < KEPT_BELOW && digits / POWERS_OF_TEN[scale] == value) {
                return BigDecimal.valueOf((long) digits, scale);
            }
        }
        return printedShortest(value);
    }

    /** Java 17's Double.toString sometimes gives more digits than needed: 2e23 prints as 1.9999999999999998E23. */
    private static BigDecimal printedShortest(double value) {
        BigDecimal printed = BigDecimal.valueOf(value);
        if (printed.precision() <= DIGITS_A_DOUBLE_KEEPS) {
            return printed;
        }
        BigDecimal binary = new BigDecimal(value);
        BigDecimal rounded = binary.round(KEPT);
        for (int digits = DIGITS_A_DOUBLE_KEEPS + 1;
                digits <= DIGITS_THAT_NAME_A_DOUBLE && rounded.doubleValue() != value;
                digits++) {
            rounded = binary.round(new MathContext(digits));
        }
        return rounded;
    }

    @Override
    public int compareTo(Decimal other) {
        if (approximation != other.approximation || (fitsDouble() && other.fitsDouble())) {
            return Double.compare(approximation, other.approximation);
        }
        return exact().compareTo(other.exact());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Decimal decimal && compareTo(decimal) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(approximation);
    }

    @Override
    public String toString() {
        return exact().stripTrailingZeros().toPlainString();
    }
}
