package kakt.format;

/** A query file that is refused. The message is {@code line N: cause}. */
public final class QueryFileException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final int line;

    QueryFileException(int line, String cause) {
        super("line " + line + ": " + cause);
        this.line = line;
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }
}
