package kakt.traces.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Several files as one trace. Within a time stamp, a later file's rows come later. */
public final class TraceFiles implements Trace {
    private final List<TraceFile> files;

    private record Head(Cursor.Row row, int file) {}

    private TraceFiles(List<TraceFile> files) {
        this.files = files;
    }

    /**
     * Checks every file.
     *
     * @param arguments each a path, or {@code ITEM=path} for a file that holds one item
     * @throws TraceException if any is wrong or ambiguous
     */
    public static Trace open(List<String> arguments, Hints hints) {
        List<TraceFile> files =
                arguments.stream().map(argument -> open(argument, hints)).toList();
        return files.size() == 1 ? files.get(0) : new TraceFiles(files);
    }

    /** Both may hold an equals sign, as in {@code EURUSD=X=day=1/rates.csv}, so the longest path that exists wins. */
    private static TraceFile open(String argument, Hints hints) {
        int split = argument.indexOf('=');
        if (split <= 0 || Files.exists(Path.of(argument))) {
            return TraceFile.open(Path.of(argument), null, hints);
        }
        while (!Files.exists(Path.of(argument.substring(split + 1))) && argument.indexOf('=', split + 1) > 0) {
            split = argument.indexOf('=', split + 1);
        }
        return TraceFile.open(Path.of(argument.substring(split + 1)), argument.substring(0, split), hints);
    }

    @Override
    public List<String> items() {
        return files.stream().flatMap(file -> file.items().stream()).distinct().toList();
    }

    @Override
    public long rows() {
        return files.stream().mapToLong(TraceFile::rows).sum();
    }

    @Override
    public void read(RowSink sink) {
        List<Cursor> cursors = new ArrayList<>();
        Queue<Head> heads = new PriorityQueue<>(
                Comparator.<Head>comparingLong(head -> head.row().timeMs()).thenComparingInt(Head::file));
        try {
            for (TraceFile file : files) {
                cursors.add(file.oldestFirst());
                advance(cursors, cursors.size() - 1, heads);
            }
            for (Head head; (head = heads.poll()) != null; ) {
                sink.row(head.row().timeMs(), head.row().item(), head.row().value());
                advance(cursors, head.file(), heads);
            }
        } finally {
            cursors.forEach(Cursor::close);
        }
    }

    private static void advance(List<Cursor> cursors, int file, Queue<Head> heads) {
        Cursor.Row row = cursors.get(file).next();
        if (row != null) {
            heads.add(new Head(row, file));
        }
    }
}
