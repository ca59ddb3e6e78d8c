package kakt.traces.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;

/**
 * A CSV trace with one row per change. Opening checks every row, so a bad file is refused before any of it is used. A
 * file in time order is streamed; any other is sorted in memory. Not thread-safe.
 */
public final class TraceFile implements Trace {
    private final Table table;
    private final TimeStyle times;
    private final DecimalMark numbers;
    private final Map<String, String> items = new LinkedHashMap<>();
    private long rows;
    private long previousMs;
    private boolean rises;
    private boolean falls;

    private record Row(long timeMs, String item, Decimal value) {}

    private TraceFile(Table table) {
        Survey survey = Survey.of(table);
        this.table = table;
        this.times = survey.timeStyle();
        this.numbers = survey.decimalMark();
    }

    /**
     * Checks the whole file.
     *
     * @throws TraceException if any of it is wrong or ambiguous
     */
    public static TraceFile open(Path file) {
        TraceFile trace = new TraceFile(Table.find(file));
        trace.readInFileOrder(trace::count);
        return trace;
    }

    public long rows() {
        return rows;
    }

    @Override
    public List<String> items() {
        return List.copyOf(items.keySet());
    }

    @Override
    public void read(RowSink sink) {
        if (!falls) {
            readInFileOrder(sink);
            return;
        }
        List<Row> all = new ArrayList<>();
        readInFileOrder((timeMs, item, value) -> all.add(new Row(timeMs, item, value)));
        if (rises) {
            all.sort(Comparator.comparingLong(Row::timeMs));
        } else {
            // In a newest-first file the rows of one time stamp are newest first too, which a stable sort would keep.
            Collections.reverse(all);
        }
        all.forEach(row -> sink.row(row.timeMs(), row.item(), row.value()));
    }

    private void readInFileOrder(RowSink sink) {
        table.forEach((line, time, item, value) -> {
            sink.row(times.epochMs(time), items.computeIfAbsent(item, TraceFile::checked), numbers.parse(value));
            return true;
        });
    }

    private static String checked(String item) {
        if (item.indexOf('\ufffd') >= 0) {
            throw new CellException("the item " + TraceException.quote(item) + " is not UTF-8; save the file as UTF-8");
        }
        return item;
    }

    private void count(long timeMs, String item, Decimal value) {
        rises |= rows > 0 && timeMs > previousMs;
        falls |= rows > 0 && timeMs < previousMs;
        previousMs = timeMs;
        rows++;
    }
}
