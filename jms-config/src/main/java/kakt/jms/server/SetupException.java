package kakt.jms.server;

import org.jspecify.annotations.Nullable;

/** The server cannot run until its operator changes something. The message says what, and holds no secret. */
public final class SetupException extends RuntimeException {
    public SetupException(String message) {
        this(message, null);
    }

    public SetupException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
