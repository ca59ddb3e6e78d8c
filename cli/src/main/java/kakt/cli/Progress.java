package kakt.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;

/** A line on a terminal that shows how much of a trace has been read, once that takes long. Closing wipes it. */
final class Progress implements AutoCloseable {
    private static final long QUIET_MS = 1500;
    private static final long REDRAW_MS = 200;
    private static final int CELLS = 30;
    private static final String WIPE = "\r\033[K";

    private final PrintWriter terminal;
    private final ScheduledExecutorService painter = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong rowsRead = new AtomicLong();
    private long rowsInAll;
    private boolean drawn;

    /** The launcher says whether standard error is a terminal, which Java cannot tell. */
    @SuppressWarnings("FutureReturnValueIgnored")
    Progress(PrintWriter terminal) {
        this.terminal = terminal;
        if (Boolean.getBoolean("kakt.progress")) {
            painter.scheduleWithFixedDelay(this::draw, QUIET_MS, REDRAW_MS, TimeUnit.MILLISECONDS);
        }
    }

    /** The same trace, whose reading moves the bar. */
    synchronized Trace of(Trace trace) {
        rowsInAll = trace.rows();
        return new Trace() {
            @Override
            public List<String> items() {
                return trace.items();
            }

            @Override
            public void read(RowSink sink) {
                trace.read((timeMs, item, value) -> {
                    rowsRead.setOpaque(rowsRead.getPlain() + 1);
                    sink.row(timeMs, item, value);
                });
            }
        };
    }

    static String bar(long done, long all) {
        int filled = (int) (CELLS * done / all);
        return String.format(
                Locale.ROOT,
                "[%s%s] %3d%% of %s",
                "#".repeat(filled),
                ".".repeat(CELLS - filled),
                100 * done / all,
                Text.count(all, "row"));
    }

    @Override
    public synchronized void close() {
        painter.shutdown();
        if (drawn) {
            terminal.append(WIPE).flush();
        }
    }

    private synchronized void draw() {
        if (!painter.isShutdown()) {
            drawn = true;
            String line = rowsInAll == 0 ? "Reading the trace..." : bar(rowsRead.getOpaque(), rowsInAll);
            terminal.append(WIPE).append(line).flush();
        }
    }
}
