package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.DeliveryMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import kakt.server.admin.Administration.Credentials;
import org.junit.jupiter.api.Test;

/** What the broker keeps of plain publishers, who cannot be asked again. */
class RestartIT extends ServerTest {
    @Test
    void everyLastValueOutlivesAKillAndTheDatabaseSaysWhoLogsIn() throws IOException {
        apply("queries: [{name: q, items: [hidden, body, both, spoilt, fleeting, last], when: sum >= 1000}]");
        Credentials source = addSource("s");
        var publisher = new PlainPublisher(connect(source), source.queue());
        publisher.sendTogether(Map.of("body", 20, "both", 1, "last", 0));
        publisher.send("both", 30);
        publisher.send("spoilt", 40);
        publisher.send("spoilt", Double.NaN);
        publisher.send("fleeting", 1);
        publisher.send(
                publisher
                        .context()
                        .createProducer()
                        .setDeliveryMode(DeliveryMode.NON_PERSISTENT)
                        .setTimeToLive(1),
                "fleeting",
                50);
        // Artemis shares these two settings among a context's producers.
        publisher
                .context()
                .createProducer()
                .setDeliveryMode(DeliveryMode.PERSISTENT)
                .setTimeToLive(0);
        PlainIT.walkUntilFiltered(this, "s", value -> publisher.send("hidden", value));
        publisher.send("hidden", 100.5);

        Rest revoked = addUser("revoked", "operator");
        Path ofRevoked = login("revoked");
        byte[] stale = Files.readAllBytes(ofRevoked);
        operator.succeed("DELETE", "users/revoked", "");

        kill();
        Files.write(ofRevoked, stale);
        Files.delete(login("s"));
        start();

        assertThat(revoked.call("GET", "queries", "").statusCode()).isEqualTo(401);
        eventually(() -> assertThat(source("s").items())
                .extracting(item -> item.name() + "="
                        + (item.value() == null ? null : item.value().doubleValue()))
                .containsExactlyInAnyOrder(
                        "hidden=100.5", "body=20.0", "both=30.0", "spoilt=40.0", "fleeting=50.0", "last=0.0"));
        assertThat(alerts()).isEmpty();
        new PlainPublisher(connect(source), source.queue()).send("last", 759.5);
        expectAlerts(FIRING);
    }

    private static Path login(String user) throws IOException {
        try (var files = Files.newDirectoryStream(TestHome.HOME.logins(), user + "-*.xml")) {
            return files.iterator().next();
        }
    }
}
