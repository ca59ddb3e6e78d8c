package kakt.web.dashboard.live;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import kakt.engine.status.QueryStatus;
import org.jspecify.annotations.Nullable;

/** A query's bounds in one second, for drawing; infinite where there is none. */
record Sample(long second, double low, double high) {
    static Sample of(QueryStatus status, long millis) {
        return new Sample(
                millis / 1000, or(status.low(), Double.NEGATIVE_INFINITY), or(status.high(), Double.POSITIVE_INFINITY));
    }

    @JsonValue
    List<@Nullable Number> json() {
        return Arrays.asList(second, Double.isFinite(low) ? low : null, Double.isFinite(high) ? high : null);
    }

    private static double or(@Nullable BigDecimal bound, double none) {
        return bound == null ? none : bound.doubleValue();
    }
}
