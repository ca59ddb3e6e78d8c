package kakt.engine.query;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a query's items become one value.
 *
 * @param counted the test that an item must pass to be counted; for {@link Kind#COUNT} only
 */
public record Aggregate(Kind kind, @Nullable Condition counted) {
    public static final Aggregate SUM = new Aggregate(Kind.SUM, null);

    public enum Kind {
        SUM,
        ABS_SUM,
        AVG,
        MIN,
        MAX,
        COUNT
    }

    public Aggregate {
        if ((kind == Kind.COUNT) != (counted != null)) {
            throw new IllegalArgumentException("count, and only count, takes a test, as in count(< 30)");
        }
    }

    /** Whether the items matter only through their weighted sum. */
    public boolean isOfSum() {
        return kind == Kind.SUM || kind == Kind.ABS_SUM || kind == Kind.AVG;
    }

    @Override
    public String toString() {
        return switch (kind) {
            case ABS_SUM -> "abs(sum)";
            case COUNT -> "count(" + counted + ")";
            default -> kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
