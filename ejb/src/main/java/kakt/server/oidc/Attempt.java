package kakt.server.oidc;

import com.nimbusds.jose.util.Base64URL;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import kakt.jms.server.Passwords;

/**
 * One browser's try at signing in. The browser keeps the PKCE verifier, and the state and the nonce follow from it, so
 * the server remembers nothing for strangers.
 */
public record Attempt(String verifier) {
    public static Attempt begin() {
        return new Attempt(Passwords.fresh());
    }

    public String state() {
        return digest("state " + verifier);
    }

    String nonce() {
        return digest("nonce " + verifier);
    }

    String challenge() {
        return digest(verifier);
    }

    @Override
    public String toString() {
        return state();
    }

    private static String digest(String text) {
        try {
            return Base64URL.encode(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)))
                    .toString();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
