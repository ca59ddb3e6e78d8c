package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import kakt.engine.alert.Alert;
import org.jboss.arquillian.container.test.api.Deployer;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An aggregator that cannot go on is replaced by one built from the database, while the server keeps running. */
class RebuildIT extends ServerTest {
    private static final String SABOTEUR = "saboteur";

    @ArquillianResource
    Deployer deployer;

    private Publisher plain;
    private Publisher client;

    @Deployment(name = SABOTEUR, managed = false, testable = false)
    static WebArchive saboteur() {
        return ShrinkWrap.create(WebArchive.class, "saboteur.war")
                .addClass(Saboteur.class)
                .setManifest(new StringAsset(
                        "Dependencies: deployment.kakt.ear,deployment.kakt.ear.kakt-ejb.jar,\n org.jboss.weld.core\n"));
    }

    @BeforeEach
    void fire() {
        deployer.deploy(SABOTEUR);
        closedLater(() -> deployer.undeploy(SABOTEUR));
        apply("queries: [{name: q, items: [A, B], when: sum >= 10}]");
        plain = publisher(Publisher.Kind.PLAIN, "plain");
        client = publisher(Publisher.Kind.CLIENT, "client");
        plain.send("A", 6);
        client.send("B", 6);
        expectAlerts(FIRING);
    }

    @Test
    void theMessageOnWhichItThrowsIsADeadLetterAndItsValueStillCounts() throws Exception {
        Listener listener = closedLater(new Listener());
        listener.holdUp();
        try {
            Thread.sleep(1500); // lets the one tick that can be on the queue go first
            PROVOKED_FAILURES.incrementAndGet();
            sabotage("DELETE");
            plain.send("A", 1);
        } finally {
            listener.letGo();
        }

        List<Alert> alerts = expectAlerts(FIRING, RESOLVED);
        assertThat(alerts.get(1).incident()).isEqualTo(alerts.get(0).id());
        assertThat(deadLetters())
                .singleElement()
                .satisfies(letter -> assertThat(letter.get("reason").asText()).contains("the aggregator failed on it"));
        client.send("B", 9);
        expectAlerts(FIRING, RESOLVED, FIRING);
    }

    @Test
    void alertsDoNotWaitForAClockThatWasSetBack() {
        sabotage("PUT");
        client.send("B", 1);

        expectAlerts(FIRING, RESOLVED);
    }

    private static void sabotage(String method) {
        HttpResponse<String> reply =
                Rest.send(Rest.anonymous("/saboteur/").method(method, HttpRequest.BodyPublishers.noBody()));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    }
}
