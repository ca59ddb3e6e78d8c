package kakt.traces.file;

/** How one file writes its times. */
interface TimeStyle {
    /**
     * Reads a cell, dropping what is finer than a millisecond.
     *
     * @throws CellException if the cell is not a time in this style
     */
    long epochMs(String cell);
}
