package kakt.jms.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import kakt.jms.Destinations;

/**
 * A login as the server keeps it. Passwords are long and random, so a slow hash would add nothing.
 *
 * @param role {@link #OPERATOR}, {@link #VIEWER} or the {@link #roleOf role of a source}
 * @param hash a salt and the SHA-256 of the password followed by that salt, in hex and joined by a colon
 */
public record Account(String user, String role, String hash) {
    public static final String OPERATOR = "operator";
    public static final String VIEWER = "viewer";

    /** Begins the names of the logins that the server makes for itself. */
    public static final String RESERVED_PREFIX = "kakt.";

    private static final String SOURCE_PREFIX = "source.";
    private static final int SALT_BYTES = 12;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final HexFormat HEX = HexFormat.of();

    public static Account of(Login login, String role) {
        byte[] salt = new byte[SALT_BYTES];
        RANDOM.nextBytes(salt);
        return of(login.user(), role, salt, digest(login.password(), salt));
    }

    /** Salted with the user's name, so that each node makes the same account of a login that both are given. */
    public static Account steady(Login login, String role) {
        byte[] salt = login.user().getBytes(UTF_8);
        return of(login.user(), role, salt, digest(login.password(), salt));
    }

    public static Account of(String user, String role, byte[] salt, byte[] digest) {
        return new Account(user, role, HEX.formatHex(salt) + ":" + HEX.formatHex(digest));
    }

    public static String roleOf(String source) {
        return SOURCE_PREFIX + Destinations.escape(source);
    }

    /** Whether a {@link #hash} is that of the password. */
    public static boolean matches(String hash, String password) {
        return MessageDigest.isEqual(part(hash, 1), digest(password, part(hash, 0)));
    }

    /** The source for which it speaks, if it is a source's. */
    public Optional<String> source() {
        return role.startsWith(SOURCE_PREFIX)
                ? Optional.of(Destinations.unescape(role.substring(SOURCE_PREFIX.length())))
                : Optional.empty();
    }

    public byte[] salt() {
        return part(hash, 0);
    }

    public byte[] digest() {
        return part(hash, 1);
    }

    @Override
    public String toString() {
        return user + " as " + role;
    }

    private static byte[] part(String hash, int index) {
        return HEX.parseHex(hash.split(":", 2)[index]);
    }

    private static byte[] digest(String password, byte[] salt) {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            sha.update(password.getBytes(UTF_8));
            return sha.digest(salt);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
