package kakt.bench.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import kakt.bench.sums.Book;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFile;
import kakt.traces.generate.GeneratedMarket;
import org.jspecify.annotations.Nullable;

/**
 * Where tapes come from.
 *
 * @param file a trace, or null for generated prices
 */
public record Market(@Nullable Path file, long seed) {
    private static final int STOCKS_IN_A_SECTOR = 8;
    private static final double LARGEST_VALUE = 1e9;

    private record Row(String item, double value) {}

    /** At most so many changes of the busiest items, to six decimals. Rows of one time stamp come one by one. */
    public Tape tape(int items, int rows) {
        List<Row> all = file == null ? sectors(items, rows) : rows(TraceFile.open(file), "");
        Map<String, Integer> counts = new LinkedHashMap<>();
        all.forEach(row -> counts.merge(row.item(), 1, Integer::sum));
        List<String> names = counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(items)
                .map(Map.Entry::getKey)
                .toList();
        return record(all, names, rows);
    }

    private static Tape record(List<Row> rows, List<String> names, int most) {
        Map<String, Integer> places = new HashMap<>();
        names.forEach(name -> places.put(name, places.size()));
        Map<Integer, Long> opening = new HashMap<>();
        Map<Integer, Long> latest = new HashMap<>();
        List<Tape.Change> changes = new ArrayList<>();
        BiConsumer<Integer, Long> note = (item, value) -> {
            opening.putIfAbsent(item, value);
            Long before = latest.put(item, value);
            if (before != null && !before.equals(value) && changes.size() < most) {
                changes.add(new Tape.Change(item, value));
            }
        };
        rows.stream()
                .filter(row -> places.containsKey(row.item()))
                .forEach(row -> note.accept(places.get(row.item()), millionths(row)));
        List<Long> first = names.stream()
                .map(name -> Objects.requireNonNull(opening.get(places.get(name))))
                .toList();
        return new Tape(names, first, changes);
    }

    private static long millionths(Row row) {
        if (Math.abs(row.value()) > LARGEST_VALUE) {
            throw new IllegalArgumentException("the peers add whole millionths, and " + row.item() + " passes 1e9");
        }
        return Book.millionths(row.value());
    }

    /** Independent generated markets, which take turns. */
    private List<Row> sectors(int items, int rows) {
        int count = (items + STOCKS_IN_A_SECTOR - 1) / STOCKS_IN_A_SECTOR;
        int each = rows / count + STOCKS_IN_A_SECTOR;
        Random seeds = new Random(seed);
        List<List<Row>> sectors = new ArrayList<>();
        for (int sector = 0; sector < count; sector++) {
            sectors.add(rows(new GeneratedMarket(seeds.nextLong(), each), "-" + sector));
        }
        List<Row> merged = new ArrayList<>();
        for (int row = 0; row < each; row++) {
            for (List<Row> sector : sectors) {
                merged.add(sector.get(row));
            }
        }
        return merged;
    }

    private static List<Row> rows(Trace trace, String suffix) {
        Map<String, String> names = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        trace.read((timeMs, item, value) ->
                rows.add(new Row(names.computeIfAbsent(item, name -> name + suffix), value.doubleValue())));
        return rows;
    }
}
