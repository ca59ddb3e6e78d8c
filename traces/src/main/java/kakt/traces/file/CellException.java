package kakt.traces.file;

/** A fault in one row, raised where its file and line are not known. */
final class CellException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CellException(String cause) {
        super(cause);
    }
}
