package kakt.traces.file;

import kakt.engine.Decimal;

/** Takes a trace's rows, oldest first. */
@FunctionalInterface
public interface RowSink {
    void row(long timeMs, String item, Decimal value);
}
