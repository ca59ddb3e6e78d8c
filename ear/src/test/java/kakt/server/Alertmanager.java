package kakt.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import kakt.format.Json;

/** Debian's Alertmanager, on loopback and with its clustering off. */
final class Alertmanager implements AutoCloseable {
    private final ProcessBuilder command;
    private final String url;
    private Process process;

    Alertmanager(Path folder) throws IOException {
        try (var free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            url = "http://127.0.0.1:" + free.getLocalPort();
        }
        Path config =
                Files.writeString(folder.resolve("am.yml"), "{route: {receiver: none}, receivers: [{name: none}]}");
        command = new ProcessBuilder(
                        "prometheus-alertmanager",
                        "--config.file=" + config,
                        "--storage.path=" + folder,
                        "--web.listen-address=" + URI.create(url).getAuthority(),
                        "--cluster.listen-address=")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("am.log").toFile());
        process = command.start();
    }

    String url() {
        return url;
    }

    /** It forgets every alert. */
    void restart() throws IOException {
        close();
        process = command.start();
    }

    /** The alerts that have not ended; none while it is starting. */
    List<JsonNode> active() {
        try {
            return Json.readList(
                    Rest.send(HttpRequest.newBuilder(URI.create(url + "/api/v2/alerts")))
                            .body(),
                    JsonNode.class);
        } catch (CompletionException e) {
            return List.of();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
