package kakt.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.util.Optional;
import java.util.stream.Stream;
import kakt.format.Json;
import kakt.jms.server.NodeRole;
import kakt.jms.server.ServerAccess;

/** Asks a local server's readiness probe what the node is doing. */
public final class Readiness {
    private static final int TIMEOUT_MILLIS = 2_000;

    private Readiness() {}

    /** Empty if the probe does not answer, or does not say. */
    public static Optional<NodeRole> of(ServerAccess server) {
        try {
            var probe = (HttpURLConnection) server.readinessUrl().toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(TIMEOUT_MILLIS);
            probe.setReadTimeout(TIMEOUT_MILLIS);
            try {
                return probe.getResponseCode() == HttpURLConnection.HTTP_OK
                        ? Optional.of(NodeRole.ACTIVE)
                        : whyNot(probe);
            } finally {
                probe.disconnect();
            }
        } catch (IOException | IllegalArgumentException notListeningYet) {
            return Optional.empty();
        }
    }

    private static Optional<NodeRole> whyNot(HttpURLConnection probe) throws IOException {
        try (InputStream body = probe.getErrorStream()) {
            if (body == null) {
                return Optional.empty();
            }
            JsonNode word = Json.read(new String(body.readAllBytes(), UTF_8), JsonNode.class)
                    .findPath("role");
            return Stream.of(NodeRole.values())
                    .filter(role -> role != NodeRole.ACTIVE && role.word().equals(word.asText()))
                    .findAny();
        }
    }
}
