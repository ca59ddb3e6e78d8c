package kakt.traces.file;

import java.nio.file.Path;

/** A trace that cannot be read without guessing. The message names the file, the line and the cause. */
public final class TraceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    TraceException(Path file, String cause) {
        super(file + ": " + cause);
    }

    TraceException(Path file, long line, String cause) {
        super(file + ", line " + line + ": " + cause);
    }

    /** A cell as a message shows it: quoted, and cut short if need be. */
    static String quote(String cell) {
        return "'" + (cell.length() > 60 ? cell.substring(0, 60) + "..." : cell) + "'";
    }
}
