package kakt.server.http;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;

/** The IP addresses that begin with the same so many bits, such as {@code 10.0.0.0/8}. */
record AddressRange(InetAddress first, int bits) {
    private static final String BYTE = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern LITERAL =
            Pattern.compile("(" + BYTE + "\\.){3}" + BYTE + "|\\[?[0-9a-fA-F]*:[0-9a-fA-F:.]*]?");

    /** Whether the text spells an address, so that no name server is asked for it. */
    static boolean isLiteral(String host) {
        return LITERAL.matcher(host).matches();
    }

    /** Without a slash, the range is one address. Anything else is an {@link IllegalArgumentException}. */
    static AddressRange parse(String text) {
        String[] parts = text.split("/", 2);
        InetAddress first = address(parts[0]);
        int bits = parts.length == 1 ? length(first) : Integer.parseInt(parts[1]);
        if (bits < 0 || bits > length(first)) {
            throw new IllegalArgumentException("no range has " + bits + " bits");
        }
        return new AddressRange(first, bits);
    }

    boolean contains(InetAddress address) {
        return length(address) == length(first) && beginning(address).equals(beginning(first));
    }

    boolean isOneAddress() {
        return bits == length(first);
    }

    private BigInteger beginning(InetAddress address) {
        return new BigInteger(1, address.getAddress()).shiftRight(length(address) - bits);
    }

    private static int length(InetAddress address) {
        return address.getAddress().length * Byte.SIZE;
    }

    private static InetAddress address(String literal) {
        if (!isLiteral(literal)) {
            throw new IllegalArgumentException("not an IP address");
        }
        try {
            return InetAddress.getByName(
                    literal.contains(":") && !literal.startsWith("[") ? "[" + literal + "]" : literal);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("not an IP address", e);
        }
    }
}
