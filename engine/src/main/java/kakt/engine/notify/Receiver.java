package kakt.engine.notify;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import kakt.engine.alert.Alert;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/**
 * Someone who is told of alerts, or of the aggregator being alive. The URL, the secret and the headers are never shown.
 *
 * @param secret the key that signs each request, as Standard Webhooks spells it
 * @param match the labels that an alert must have
 * @param pulseMillis how often it is told that the aggregator is alive; zero for never
 */
public record Receiver(
        String name,
        Kind kind,
        String url,
        @Nullable String secret,
        Map<String, String> headers,
        Map<String, String> match,
        long pulseMillis) {
    private static final int SHORTEST_KEY_BYTES = 24;

    public enum Kind {
        WEBHOOK,
        ALERTMANAGER,
        /** Gets pulses and no alerts. */
        WATCHDOG
    }

    public Receiver {
        Names.check("receiver", name);
        headers = Map.copyOf(headers);
        match = Map.copyOf(match);
    }

    /** The key that a secret spells, with or without its prefix. */
    public static byte[] key(String secret) {
        byte[] key;
        try {
            key = Base64.getDecoder().decode(secret.replaceFirst("^whsec_", ""));
        } catch (IllegalArgumentException e) {
            key = new byte[0];
        }
        if (key.length < SHORTEST_KEY_BYTES) {
            throw new IllegalArgumentException("a secret is whsec_ and at least " + SHORTEST_KEY_BYTES
                    + " bytes in base64; make one with: echo whsec_$(openssl rand -base64 32)");
        }
        return key;
    }

    boolean wants(Alert alert) {
        return kind != Kind.WATCHDOG && alert.labels().entrySet().containsAll(match.entrySet());
    }

    /** The keys of the query file in which the other differs. */
    List<String> differences(Receiver other) {
        Map<String, Boolean> same = new LinkedHashMap<>();
        same.put(other.kind.name().toLowerCase(Locale.ROOT), kind == other.kind && url.equals(other.url));
        same.put("secret", Objects.equals(secret, other.secret));
        same.put("headers", headers.equals(other.headers));
        same.put("match", match.equals(other.match));
        same.put("pulse", pulseMillis == other.pulseMillis);
        same.values().removeIf(Boolean::booleanValue);
        return List.copyOf(same.keySet());
    }

    @Override
    public String toString() {
        return "receiver " + name;
    }
}
