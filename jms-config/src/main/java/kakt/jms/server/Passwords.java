package kakt.jms.server;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Generated passwords: 192 random bits, spelt so that no shell, URL or header needs them quoted. */
public final class Passwords {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Passwords() {}

    public static String fresh() {
        byte[] bits = new byte[24];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }
}
