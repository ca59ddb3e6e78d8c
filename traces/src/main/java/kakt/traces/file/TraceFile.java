package kakt.traces.file;

import java.nio.file.Path;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kakt.engine.query.Names;
import kakt.traces.file.Cursor.Row;
import org.jspecify.annotations.Nullable;

/**
 * A CSV trace: a row per change, a column per item, or one item's history. Opening checks every row, so a bad file is
 * refused before any of it is used. A file in time order is streamed; any other is sorted in memory. Not thread-safe.
 */
public final class TraceFile implements Trace {
    private final Table table;
    private final @Nullable String onlyItem;
    private final TimeStyle times;
    private final DecimalMark numbers;
    private final RepeatedHours repeats;

    /** From each name in the file to the item that it stands for. */
    private final Map<String, String> items = new LinkedHashMap<>();

    private long rows;
    private long previousMs;
    private boolean rises;
    private boolean falls;

    /** Gives a row its time, from that of the first passing if its hour is repeated. */
    private interface Dating {
        long timeMs(long line, String item, long timeMs, @Nullable ZoneOffsetTransition hour);
    }

    private TraceFile(Table table, @Nullable String onlyItem, Hints hints) {
        Survey survey = Survey.of(table, hints);
        this.table = table;
        this.onlyItem = onlyItem;
        this.times = survey.timeStyle();
        this.numbers = survey.decimalMark();
        this.repeats = new RepeatedHours(table.file(), hints.zone());
    }

    /**
     * Checks a whole file that needs no hints.
     *
     * @throws TraceException if any of it is wrong or ambiguous
     */
    public static TraceFile open(Path file) {
        return open(file, null, Hints.NONE);
    }

    static TraceFile open(Path file, @Nullable String onlyItem, Hints hints) {
        TraceFile trace = new TraceFile(new TableFinder(file, onlyItem != null, hints).find(), onlyItem, hints);
        trace.check(trace.repeats::note);
        if (trace.repeats.settle()) {
            trace.check(trace.repeats::place);
        }
        return trace;
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public List<String> items() {
        return List.copyOf(items.values());
    }

    @Override
    public void read(RowSink sink) {
        drain(oldestFirst(), row -> sink.row(row.timeMs(), row.item(), row.value()));
    }

    Cursor oldestFirst() {
        if (!falls) {
            return inFileOrder(repeats::place);
        }
        List<Row> all = new ArrayList<>();
        drain(inFileOrder(repeats::place), all::add);
        if (rises) {
            all.sort(Comparator.comparingLong(Row::timeMs));
        } else {
            // In a newest-first file the rows of one time stamp are newest first too, which a stable sort would keep.
            Collections.reverse(all);
        }
        Iterator<Row> sorted = all.iterator();
        return () -> sorted.hasNext() ? sorted.next() : null;
    }

    private void check(Dating dating) {
        rows = 0;
        rises = false;
        falls = false;
        drain(inFileOrder(dating), this::count);
    }

    private Cursor inFileOrder(Dating dating) {
        Cells cells = new Cells(table);
        return new Cursor() {
            private String lastTime = "";
            private long lastMs;
            private @Nullable ZoneOffsetTransition lastHour;

            @Override
            public @Nullable Row next() {
                try {
                    return cells.next() ? row() : null;
                } catch (CellException e) {
                    throw cells.blame(e);
                }
            }

            private Row row() {
                if (!cells.time().equals(lastTime)) {
                    lastMs = times.epochMs(cells.time());
                    lastHour = times.repeatedBy();
                    lastTime = cells.time();
                }
                String item = item(cells.item());
                return new Row(dating.timeMs(cells.line(), item, lastMs, lastHour), item, numbers.parse(cells.value()));
            }

            @Override
            public void close() {
                cells.close();
            }
        };
    }

    private static void drain(Cursor cursor, Consumer<Row> sink) {
        try (cursor) {
            for (Row row; (row = cursor.next()) != null; ) {
                sink.accept(row);
            }
        }
    }

    private String item(String written) {
        String item = items.get(written);
        if (item == null) {
            if (onlyItem != null && !items.isEmpty()) {
                throw new CellException("the file holds more than one item; give it without '" + onlyItem + "='");
            }
            item = checked(onlyItem != null ? onlyItem : written);
            items.put(written, item);
        }
        return item;
    }

    private static String checked(String item) {
        if (item.indexOf('\ufffd') >= 0) {
            throw new CellException("the item " + TraceException.quote(item) + " is not UTF-8; save the file as UTF-8");
        }
        try {
            return Names.check("item", item);
        } catch (IllegalArgumentException e) {
            throw new CellException(String.valueOf(e.getMessage()));
        }
    }

    private void count(Row row) {
        rises |= rows > 0 && row.timeMs() > previousMs;
        falls |= rows > 0 && row.timeMs() < previousMs;
        previousMs = row.timeMs();
        rows++;
    }
}
