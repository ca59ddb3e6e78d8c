package kakt.jms.codec;

/** A marked message whose body cannot be read. Delivering it again will not help. */
public final class MalformedMessageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    MalformedMessageException(String cause) {
        super("malformed Kakt message: " + cause);
    }
}
