package kakt.web.dashboard.live;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import kakt.engine.Glance;
import kakt.engine.status.SourceBrief;

/** One source, with a page of its items and their windows. The body is empty while there is no such source. */
record SourceView(String name, int page) implements View<Optional<SourceView.Detail>> {
    record Detail(SourceBrief source, Slice<ItemRow> items) {}

    @Override
    public Function<Glance, Optional<Detail>> look(Census census) {
        return glance -> glance.source(name).map(source -> new Detail(source, items(glance)));
    }

    @Override
    public Object present(Optional<Detail> seen, long asOfMillis) {
        return seen.isEmpty() ? Map.of() : seen.get();
    }

    private Slice<ItemRow> items(Glance glance) {
        return Slice.of(glance.itemsOf(name), page).map(item -> ItemRow.of(glance, item, null));
    }
}
