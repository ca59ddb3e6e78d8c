package kakt.engine.wire;

import java.math.BigDecimal;
import java.util.Map;

/**
 * A weighted sum of one source's items, which it reports like an item so that moves cancel there.
 *
 * @param name starts with a control character, so it is no item's name
 * @param weights empty to say that the sum is no longer wanted
 */
public record Partial(String name, Map<String, BigDecimal> weights) {
    private static final String MARK = "\u0001";

    public static String name(long number) {
        return MARK + number;
    }

    public static boolean isName(String name) {
        return name.startsWith(MARK);
    }
}
