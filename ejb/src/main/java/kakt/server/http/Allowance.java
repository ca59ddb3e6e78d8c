package kakt.server.http;

import java.net.InetAddress;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One entry of an {@link AllowList}.
 *
 * @param name a host's name, {@code *.example.com} or {@code *}; empty if the entry is a range
 * @param port {@link #ANY_PORT} unless the entry ends in one
 */
record Allowance(String name, @Nullable AddressRange range, int port) {
    static final int ANY_PORT = -1;

    private static final Pattern WITH_PORT = Pattern.compile("([^:]+|\\[.*].*):(\\d{1,5})");
    private static final Pattern NAME = Pattern.compile("\\*|(\\*\\.)?[a-z0-9_.-]*[a-z][a-z0-9_.-]*");

    /** Throws {@link IllegalArgumentException} if the text is no entry. */
    static Allowance parse(String text) {
        String entry = text.toLowerCase(Locale.ROOT);
        Matcher withPort = WITH_PORT.matcher(entry);
        String host = withPort.matches() ? withPort.group(1) : entry;
        int port = withPort.matches() ? Integer.parseInt(withPort.group(2)) : ANY_PORT;
        return NAME.matcher(host).matches()
                ? new Allowance(plain(host), null, port)
                : new Allowance("", AddressRange.parse(host), port);
    }

    boolean names(String host, int atPort) {
        String plain = plain(host);
        return covers(atPort) && (name.startsWith("*") ? plain.endsWith(name.substring(1)) : plain.equals(name));
    }

    boolean holds(InetAddress address, int atPort) {
        return covers(atPort) && range != null && range.contains(address);
    }

    /** Whether it was written for this very address, and not for a range that happens to hold it. */
    boolean singlesOut(InetAddress address, int atPort) {
        return range != null && range.isOneAddress() && holds(address, atPort);
    }

    private boolean covers(int atPort) {
        return port == ANY_PORT || port == atPort;
    }

    private static String plain(String host) {
        return host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
    }
}
