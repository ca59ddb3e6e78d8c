package kakt.web.dashboard.live;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import kakt.engine.Glance;
import kakt.engine.status.SourceStatus;
import kakt.web.dashboard.Bounds;
import org.jspecify.annotations.Nullable;

/** An item on the page: the value last heard, its window, and its weight if the page is a query's. */
record ItemRow(
        String name,
        @Nullable BigDecimal weight,
        boolean polled,
        @Nullable BigDecimal value,
        @Nullable Instant time,
        Bounds bounds) {

    static ItemRow of(Glance glance, String name, @Nullable BigDecimal weight) {
        SourceStatus.Item item = glance.item(name).orElseThrow();
        return new ItemRow(
                name, weight, item.polled(), item.value(), item.time(), Bounds.of(item.low(), item.high(), List.of()));
    }
}
