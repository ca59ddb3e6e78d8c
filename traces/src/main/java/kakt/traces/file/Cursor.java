package kakt.traces.file;

import kakt.engine.Decimal;
import org.jspecify.annotations.Nullable;

/** One reading of a file's rows, which lets several files be merged without holding any. */
interface Cursor extends AutoCloseable {
    record Row(long timeMs, String item, Decimal value) {}

    /** The next row, or null after the last. */
    @Nullable
    Row next();

    @Override
    default void close() {}
}
