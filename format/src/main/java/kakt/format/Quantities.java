package kakt.format;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kakt.engine.Decimal;

/** Numbers, lengths of time and rates as users type them. Each refusal is an {@link IllegalArgumentException}. */
public final class Quantities {
    private static final Pattern TERM = Pattern.compile("\\s*+(\\d{1,12}(?:\\.\\d{1,9})?)\\s*+([a-z]++)");
    private static final Pattern GROUPING = Pattern.compile("_(?<=\\d_)(?=\\d)");
    private static final Pattern RATE = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?)\\s*+/\\s*+(\\d?)(.*)");

    private Quantities() {}

    /** A decimal with a point; underscores may group its digits. */
    public static BigDecimal number(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("a number is missing");
        }
        if (text.indexOf(',') >= 0) {
            throw new IllegalArgumentException(
                    "'" + text + "' has a comma; write numbers with a decimal point and no thousands separator");
        }
        return Decimal.parse(GROUPING.matcher(text).replaceAll("")).exact();
    }

    /** A length of time such as {@code 20ms}, {@code 1.5s} or {@code 1h30m}. */
    public static long millis(String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        if (lower.equals("0")) {
            return 0;
        }
        Matcher term = TERM.matcher(lower);
        BigDecimal total = BigDecimal.ZERO;
        int at = 0;
        do {
            if (!term.region(at, lower.length()).lookingAt()) {
                throw notALength(text);
            }
            total = total.add(
                    new BigDecimal(term.group(1)).multiply(BigDecimal.valueOf(unitMillis(term.group(2), text))));
            at = term.end();
        } while (at < lower.length());
        try {
            return total.longValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("'" + text + "' is too long, or finer than a millisecond", e);
        }
    }

    /** A rate such as {@code 5/s}, {@code 100/min} or {@code 1/15s}. */
    static double perSecond(String text) {
        Matcher rate = RATE.matcher(text.strip());
        if (!rate.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a rate such as 5/s or 100/min");
        }
        long periodMillis = millis((rate.group(2).isEmpty() ? "1" : rate.group(2)) + rate.group(3));
        return Double.parseDouble(rate.group(1)) * 1000 / periodMillis;
    }

    static int wholeNumber(String text) {
        try {
            return number(text).intValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("'" + text + "' is not a whole number up to " + Integer.MAX_VALUE, e);
        }
    }

    private static long unitMillis(String unit, String text) {
        return switch (unit) {
            case "ms" -> 1;
            case "s", "sec", "secs", "second", "seconds" -> 1000;
            case "m", "min", "mins", "minute", "minutes" -> 60_000;
            case "h", "hr", "hour", "hours" -> 3_600_000;
            case "d", "day", "days" -> 86_400_000;
            default -> throw notALength(text);
        };
    }

    private static IllegalArgumentException notALength(String text) {
        return new IllegalArgumentException("'" + text + "' is not a length of time such as 500ms, 5s, 10m, 2h or 1d");
    }
}
