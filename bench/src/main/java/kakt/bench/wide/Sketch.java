package kakt.bench.wide;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kakt.bench.server.Server;
import kakt.format.Json;

/** A query file in the making. Its items have weight 1, and stand at about {@link #USUAL}. */
final class Sketch {
    static final double USUAL = 100;

    private final List<Object> queries = new ArrayList<>();
    private final List<Object> sources = new ArrayList<>();
    private final Map<String, Object> file = new HashMap<>(Map.of("queries", queries, "sources", sources));

    static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(number -> prefix + number).toList();
    }

    static List<List<String>> groups(List<String> names, int size) {
        return IntStream.iterate(0, from -> from < names.size(), from -> from + size)
                .mapToObj(from -> names.subList(from, Math.min(from + size, names.size())))
                .toList();
    }

    /** It fires when its items average so much. */
    Sketch query(String name, List<String> items, double average) {
        queries.add(Map.of("name", name, "items", items, "when", "sum >= " + Math.round(average * items.size())));
        return this;
    }

    Sketch source(String name, List<String> items) {
        sources.add(Map.of("name", name, "items", items));
        return this;
    }

    Sketch polledSource(String name, List<String> items, Map<String, String> poll) {
        sources.add(Map.of("name", name, "items", items, "poll", poll));
        return this;
    }

    Sketch hubs(Object network) {
        file.put("hubs", network);
        return this;
    }

    String text() {
        return Json.write(file);
    }

    void applyTo(Server server) throws IOException {
        server.api().apply(text(), /* prune= */ false, /* dryRun= */ false);
    }
}
