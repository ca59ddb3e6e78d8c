package kakt.jms.broker;

/**
 * The properties that the broker puts on each message from outside, in place of any that the sender gave. A message on
 * the updates queue without them is the server's own.
 */
public final class Stamps {
    /** The source whose address took the message; absent on the operator's replay commands. */
    public static final String SOURCE = "kakt_source";

    /** When the broker took the message, in epoch milliseconds. */
    public static final String ARRIVED_AT = "kakt_arrived";

    /** Rises with each message, across restarts too. */
    public static final String SEQUENCE = "kakt_sequence";

    /** Only on a message with one good value: its item, spelt so that a selector needs no quoting. */
    public static final String KEY = "kakt_key";

    /** Only beside {@link #KEY}: the double nearest to the value. */
    public static final String NUMBER = "kakt_number";

    /** Only on a note that the broker sends in place of a message that it refused: the reason. */
    public static final String REFUSAL = "kakt_refusal";

    private Stamps() {}
}
