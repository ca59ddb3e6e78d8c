package kakt.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import kakt.format.Json;

/** All that the {@link Feeder}s have published, by their own account. */
final class Diary {
    /** One without values says that the entry before it had left its process by then. */
    record Entry(long time, Map<String, Double> values) {}

    private final Map<String, NavigableMap<Long, BigDecimal>> published = new HashMap<>();

    /** For each item, from the time at which an update had left to that update's own time. */
    private final Map<String, NavigableMap<Long, Long>> left = new HashMap<>();

    private final Map<String, Set<BigDecimal>> distinct = new HashMap<>();
    private final Map<Path, Long> bytesRead = new HashMap<>();
    private final Map<Path, Entry> lastRead = new HashMap<>();

    Diary(Path folder, Collection<String> sources) {
        sources.forEach(source -> bytesRead.put(file(folder, source), 0L));
    }

    /** Reads the whole lines that have been added. */
    void catchUp() throws IOException {
        for (Map.Entry<Path, Long> place : bytesRead.entrySet()) {
            try (InputStream in = Files.newInputStream(place.getKey())) {
                in.skipNBytes(place.getValue());
                String text = new String(in.readAllBytes(), US_ASCII);
                String whole = text.substring(0, text.lastIndexOf('\n') + 1);
                place.setValue(place.getValue() + whole.length());
                whole.lines()
                        .map(line -> Json.read(line, Entry.class))
                        .forEach(entry -> note(entry, lastRead.put(place.getKey(), entry)));
            }
        }
    }

    static Path file(Path folder, String source) {
        return folder.resolve(source + ".diary");
    }

    long updates() {
        return published.values().stream().mapToLong(Map::size).sum();
    }

    Map<String, BigDecimal> latest() {
        Map<String, BigDecimal> values = new HashMap<>();
        published.forEach(
                (item, history) -> values.put(item, history.lastEntry().getValue()));
        return values;
    }

    boolean has(String item, BigDecimal value) {
        return distinct.get(item).contains(value);
    }

    /** The least and greatest that the item held around that time. Updates that could not leave replaced nothing. */
    List<BigDecimal> range(String item, long atMillis, long delayMillis) {
        Map.Entry<Long, Long> lastToLeave = left.get(item).floorEntry(atMillis);
        long fromMillis = lastToLeave == null ? 0 : lastToLeave.getValue() - delayMillis;
        Map.Entry<Long, Long> before = left.get(item).floorEntry(fromMillis);
        List<BigDecimal> held = published
                .get(item)
                .subMap(before == null ? 0 : before.getValue(), true, atMillis + delayMillis, true)
                .values()
                .stream()
                .sorted()
                .toList();
        return held.isEmpty() ? held : List.of(held.get(0), held.get(held.size() - 1));
    }

    private void note(Entry entry, Entry previous) {
        entry.values().forEach((item, value) -> {
            BigDecimal exact = BigDecimal.valueOf(value);
            published.computeIfAbsent(item, name -> new TreeMap<>()).put(entry.time(), exact);
            distinct.computeIfAbsent(item, name -> new TreeSet<>()).add(exact);
        });
        if (entry.values().isEmpty()) {
            for (String item : previous.values().keySet()) {
                left.computeIfAbsent(item, name -> new TreeMap<>()).put(entry.time(), previous.time());
            }
        }
    }
}
