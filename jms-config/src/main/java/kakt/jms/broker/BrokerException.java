package kakt.jms.broker;

/** The broker could not do what was asked. */
public final class BrokerException extends RuntimeException {
    public BrokerException(String attempt, Throwable cause) {
        super("the broker could not " + attempt + ": " + cause.getMessage(), cause);
    }
}
