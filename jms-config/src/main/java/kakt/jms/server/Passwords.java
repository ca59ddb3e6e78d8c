package kakt.jms.server;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** Generated passwords: 192 random bits, spelt so that no shell, URL or header needs them quoted. */
public final class Passwords {
    private static final SecureRandom RANDOM = new SecureRandom();

    private static final String OF_OPERATOR = "KAKT_OPERATOR_PASSWORD";
    private static final int SHORTEST = 16;

    private Passwords() {}

    /** The operator's password, if the environment gives one, as it does for nodes that must share it. */
    static Optional<String> chosen(Map<String, String> environment) {
        String password = environment.getOrDefault(OF_OPERATOR, "").strip();
        if (!password.isEmpty() && !password.matches("[!-~]{" + SHORTEST + ",}")) {
            throw new IllegalArgumentException(
                    OF_OPERATOR + " must be random, and at least " + SHORTEST + " ASCII characters with no space");
        }
        return password.isEmpty() ? Optional.empty() : Optional.of(password);
    }

    public static String fresh() {
        byte[] bits = new byte[24];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }
}
