package kakt.web.dashboard.live;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import kakt.engine.Glance;
import kakt.web.dashboard.live.QueryRows.Reading;

/** One query, with its whole trend and a page of its items. The body is empty while there is no such query. */
final class QueryView implements View<Optional<QueryView.Detail<Reading>>> {
    record Detail<T>(T query, Slice<ItemRow> items) {}

    private final QueryRows rows;
    private final String name;
    private final int page;

    QueryView(Trends trends, String name, int page) {
        rows = new QueryRows(trends, Trends.KEPT_SECONDS);
        this.name = name;
        this.page = page;
    }

    @Override
    public Function<Glance, Optional<Detail<Reading>>> look(Census census) {
        return glance -> Reading.of(glance, name).map(reading -> new Detail<>(reading, items(glance, reading)));
    }

    @Override
    public Object present(Optional<Detail<Reading>> seen, long asOfMillis) {
        List<QueryRows.Row> row = rows.of(seen.map(Detail::query).stream().toList(), asOfMillis);
        return seen.isEmpty() ? Map.of() : new Detail<>(row.get(0), seen.get().items());
    }

    private Slice<ItemRow> items(Glance glance, Reading reading) {
        Map<String, BigDecimal> weights = reading.status().definition().items();
        return Slice.of(List.copyOf(weights.keySet()), page).map(item -> ItemRow.of(glance, item, weights.get(item)));
    }
}
