package kakt.jms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;

/** The broker's addresses, by the names that any JMS, AMQP or STOMP client uses. */
public final class Destinations {
    /** The queue that the aggregator reads. Only the broker's diverts and the server itself write to it. */
    public static final String UPDATES = "kakt.updates";

    /** The queue of the broker's copies of plain messages that hold no single value. Only the server reads it. */
    public static final String BODIES = "kakt.bodies";

    /** The topic of alerts, each a JSON text message. */
    public static final String ALERTS = "kakt.alerts";

    /** The queue of messages that were refused, each with its reason. */
    public static final String DEAD_LETTERS = "kakt.dead";

    /** Where the operator sends replay commands, as to a queue. The broker diverts them to {@link #UPDATES}. */
    public static final String REPLAY = "kakt.replay";

    /** The topic on which the operator reads the answers to replay commands. */
    public static final String REPLAY_ANSWERS = "kakt.replay.answers";

    /** The queue into which the broker diverts what comes for the hubs that run in this server. */
    public static final String BUSES = "kakt.buses";

    private static final String HUB_PREFIX = "kakt.hub.";
    private static final String INBOUND_PREFIX = "kakt.in.";
    private static final String OUTBOUND_PREFIX = "kakt.out.";
    private static final char ESCAPE = '_';
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** The server keeps a login in a file, whose name is nearly three times as long as the user's. */
    private static final int LONGEST_USER = 80;

    private Destinations() {}

    /** The user name of a source: its name as in its addresses, ending in a digest if that is too long. */
    public static String user(String source) {
        String user = escape(source);
        if (user.length() <= LONGEST_USER) {
            return user;
        }
        String digest = "~" + UUID.nameUUIDFromBytes(source.getBytes(UTF_8));
        return user.substring(0, LONGEST_USER - digest.length()) + digest;
    }

    /** The queue to which a source sends plain messages and the client library's frames alike. */
    public static String inbound(String source) {
        return INBOUND_PREFIX + escape(source);
    }

    /** The topic from which a source reads its orders. Nothing is kept there for a source that is away. */
    public static String outbound(String source) {
        return OUTBOUND_PREFIX + escape(source);
    }

    /** The queue to which a hub's neighbours send, in their own server; a bridge takes it further if need be. */
    public static String hub(String hub) {
        return HUB_PREFIX + escape(hub);
    }

    public static boolean isOfHub(String address) {
        return address.startsWith(HUB_PREFIX);
    }

    /** The source whose {@link #inbound} address this is, if it is one. */
    public static Optional<String> sourceOfInbound(String address) {
        return address.startsWith(INBOUND_PREFIX)
                ? Optional.of(unescape(address.substring(INBOUND_PREFIX.length())))
                : Optional.empty();
    }

    /**
     * Spells a name as one word of an address. ASCII letters, digits and hyphens
     * stand for themselves; any other UTF-8 byte becomes {@code _} and two hex digits, so {@code EUR/USD} is
     * {@code EUR_2FUSD}.
     */
    public static String escape(String name) {
        var word = new StringBuilder(name.length());
        for (byte b : name.getBytes(UTF_8)) {
            if (standsForItself(b)) {
                word.append((char) b);
            } else {
                word.append(ESCAPE).append(HEX.toHexDigits(b));
            }
        }
        return word.toString();
    }

    /** The inverse of {@link #escape}. */
    public static String unescape(String word) {
        if (word.indexOf(ESCAPE) < 0) {
            return word;
        }
        var bytes = new ByteArrayOutputStream(word.length());
        int at = 0;
        while (at < word.length()) {
            boolean escaped = word.charAt(at) == ESCAPE;
            bytes.write(escaped ? HexFormat.fromHexDigits(word, at + 1, at + 3) : word.charAt(at));
            at += escaped ? 3 : 1;
        }
        return bytes.toString(UTF_8);
    }

    private static boolean standsForItself(byte b) {
        return (b >= 'a' && b <= 'z') || (b >= 'A' && b <= 'Z') || (b >= '0' && b <= '9') || b == '-';
    }
}
