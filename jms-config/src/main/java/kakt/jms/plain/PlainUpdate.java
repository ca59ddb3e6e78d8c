package kakt.jms.plain;

import java.math.BigDecimal;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.Event.Published;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/**
 * What a plain publisher says in one message. Whatever cannot be read is an {@link IllegalArgumentException} whose
 * message is the reason for the publisher.
 */
public record PlainUpdate(@Nullable Long timeMillis, Map<String, Decimal> values) {
    public static final String ITEM = "item";
    public static final String VALUE = "value";
    public static final String TIME = "time";

    private static final long END_OF_YEAR_9999_MILLIS = 253_402_300_799_999L;

    /** Reads a message's three properties, each of whatever type its protocol gave it. */
    public static PlainUpdate ofProperties(@Nullable Object item, @Nullable Object value, @Nullable Object time) {
        if (item == null || value == null) {
            throw new IllegalArgumentException("the property " + (item == null ? ITEM : VALUE) + " is missing");
        }
        if (item instanceof byte[]) {
            throw new IllegalArgumentException("the property item must be text, not bytes");
        }
        String name = Names.check(ITEM, item.toString());
        return new PlainUpdate(time == null ? null : epochMillis(time), Map.of(name, value(name, value)));
    }

    /** Reads an item's value from a number or from numeric text. */
    public static Decimal value(String item, Object value) {
        try {
            return decimal(value);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the value of " + item + " is refused: " + e.getMessage(), e);
        }
    }

    /** What {@link #value} reads back as this value. Only a double may be smaller than text can say. */
    public static Object property(Decimal value) {
        return value.fitsDouble() && Math.abs(value.doubleValue()) < 1
                ? (Object) value.doubleValue()
                : value.toString();
    }

    /** Reads a time from a number or from numeric text, dropping any fraction of a millisecond. */
    public static long epochMillis(Object time) {
        double millis;
        try {
            millis = decimal(time).doubleValue();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("time must be epoch milliseconds: " + e.getMessage(), e);
        }
        if (millis < 0 || millis > END_OF_YEAR_9999_MILLIS) {
            throw new IllegalArgumentException("time must be epoch milliseconds of 1970 to 9999, not " + time);
        }
        return (long) millis;
    }

    public Published published(String source, long id, long arrivedAtMillis) {
        return new Published(source, id, timeMillis, arrivedAtMillis, values);
    }

    /** A float goes through its text, as the text's decimal is what its sender meant: 0.1f is one tenth. */
    private static Decimal decimal(Object number) {
        if (number instanceof Double exact) {
            return Decimal.of(exact.doubleValue());
        }
        if (number instanceof Long whole) {
            return Decimal.of(BigDecimal.valueOf(whole));
        }
        return Decimal.parse(number instanceof byte[] ? "(bytes)" : number.toString());
    }
}
