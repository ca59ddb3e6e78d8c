package kakt.traces.file;

import java.time.zone.ZoneOffsetTransition;
import org.jspecify.annotations.Nullable;

/** How one file writes its times. */
interface TimeStyle {
    /**
     * Reads a cell, dropping what is finer than a millisecond.
     *
     * @throws CellException if the cell is not a time in this style
     */
    long epochMs(String cell);

    /** The change of clocks that repeats the time last read, if one does. It was read as of its first passing. */
    default @Nullable ZoneOffsetTransition repeatedBy() {
        return null;
    }
}
