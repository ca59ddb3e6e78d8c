package kakt.bench.live;

import java.util.List;
import kakt.client.Link;
import kakt.client.Source;

/** Kakt's client library, with a source for each item. */
final class LibraryOutlet implements Outlet {
    private final Link link;
    private final String[] items;
    private final Source[] sources;

    LibraryOutlet(Link link, List<String> names) {
        this.link = link;
        items = names.toArray(String[]::new);
        sources = names.stream().map(link::source).toArray(Source[]::new);
    }

    @Override
    public void update(int item, double value, long timeMillis) {
        sources[item].update(items[item], value, timeMillis);
    }

    @Override
    public void close() {
        link.close();
    }
}
