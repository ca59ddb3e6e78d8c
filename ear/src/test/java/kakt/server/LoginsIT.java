package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import kakt.client.Link;
import kakt.client.Source;
import kakt.format.Json;
import kakt.server.admin.Administration.Credentials;
import org.junit.jupiter.api.Test;

/** Logins are issued, replaced and revoked while the server runs. */
class LoginsIT extends ServerTest {
    private static final Duration SOON = Duration.ofSeconds(20);

    @Test
    void revokingAViewerEndsTheirSubscriptionAndTheirStream() {
        Rest viewer = addUser("vera", "viewer");
        var stream = Rest.sendLater(viewer.request("GET", "dashboard/live/pulse", ""));
        JMSContext context = connect(viewer.user(), viewer.password());
        JMSConsumer alerts = context.createConsumer(context.createTopic("kakt.alerts.view"));
        apply("queries: [{name: q, items: [A], when: sum >= 10}]");
        plain("s").send("A", 10);
        assertThat(alerts.receiveBody(String.class, SOON.toMillis())).contains("firing");
        assertThat(stream).isNotDone();

        operator.succeed("DELETE", "users/vera", "");

        assertThat(stream)
                .succeedsWithin(SOON)
                .extracting(HttpResponse::statusCode)
                .isEqualTo(200);
        eventually(() -> assertThatThrownBy(alerts::receiveNoWait).isInstanceOf(JMSRuntimeException.class));
        assertThat(viewer.call("GET", "queries", "").statusCode()).isEqualTo(401);
        assertThat(operator.list("users", JsonNode.class)).isEmpty();
    }

    @Test
    void rotatingAUserReplacesThePasswordAndTheRole() {
        Rest before = addUser("ann", "operator");
        String demotion = "{\"name\": \"ann\", \"role\": \"viewer\"}";
        assertThat(operator.call("POST", "users", demotion).statusCode()).isEqualTo(409);

        JsonNode issued = Json.read(operator.succeed("POST", "users?rotate=true", demotion), JsonNode.class);

        assertThat(before.call("GET", "queries", "").statusCode()).isEqualTo(401);
        assertThat(new Rest("ann", issued.get("password").asText()).succeed("GET", "session", ""))
                .contains("viewer");
        assertThat(operator.succeed("GET", "users", "")).isEqualTo("[{\"name\":\"ann\",\"role\":\"viewer\"}]");
    }

    @Test
    void revokingASourcesLoginEndsItsConnectionsAndKeepsItsValues() throws IOException {
        apply("sources: [{name: s, heartbeat: 1h}]");
        Credentials source = addSource("s");
        var script = new Rest(source.user(), source.password());
        CompletableFuture<HttpResponse<String>> listening = listenUntilLeftAlone(script);
        var publisher = new PlainPublisher(connect(source), source.queue());
        var stomp = closedLater(new Stomp());
        assertThat(stomp.connect(source.user(), source.password())).isTrue();

        operator.succeed("DELETE", "sources/s/login", "");

        assertThat(listening).succeedsWithin(SOON);
        assertThatThrownBy(() -> publisher.send("A", 2)).isInstanceOf(JMSRuntimeException.class);
        assertThat(stomp.send(source.queue())).isFalse();
        assertThat(script.call("POST", "publish", "{\"values\": {\"A\": 3}}").statusCode())
                .isEqualTo(401);
        assertThat(source("s").items())
                .singleElement()
                .satisfies(item -> assertThat(item.value()).isEqualByComparingTo("1"));
        assertThat(operator.call("DELETE", "sources/s/login", "").statusCode()).isEqualTo(404);
        assertThat(addSource("s").password()).isNotEqualTo(source.password());
    }

    @Test
    void wrongPasswordsLockNobodyOut() {
        Credentials source = addSource("s");
        for (int i = 0; i < 12; i++) {
            assertThat(new Rest("s", "guess" + i).call("POST", "publish", "").statusCode())
                    .isEqualTo(401);
        }

        post(new Rest("s", source.password()), "new");
        new PlainPublisher(connect(source), source.queue()).send("A", 2);
    }

    @Test
    void aUserAndASourceNeverShareALogin() {
        Rest viewer = addUser("twin", "viewer");
        assertThat(operator.call("POST", "sources?rotate=true", "{\"name\": \"twin\"}")
                        .body())
                .contains("a user logs in as 'twin'");
        assertThat(viewer.call("POST", "publish", "{\"values\": {\"A\": 1}}").statusCode())
                .isEqualTo(403);
        operator.succeed("DELETE", "sources/twin", "");
        viewer.succeed("GET", "queries", "");

        addSource("s");
        for (String name : List.of("s", "kakt.operator", "kakt.hub", "a:b", "a\nb", "../x", "")) {
            String wish = Json.write(Map.of("name", name, "role", "operator"));
            assertThat(operator.call("POST", "users?rotate=true", wish).statusCode())
                    .as(name)
                    .isEqualTo(400);
        }
        assertThat(operator.call("POST", "users", "{\"name\": \"x\", \"role\": \"source.s\"}")
                        .statusCode())
                .isEqualTo(400);
        for (String name : List.of("s", "kakt.operator")) {
            assertThat(operator.call("DELETE", "users/" + name, "").statusCode())
                    .isEqualTo(404);
        }
    }

    @Test
    void aTicketOpensOnlyItsOwnSourcesWindows() {
        String ticket = post(new Rest("owner", addSource("owner").password()), "new");
        var other = new Rest("other", addSource("other").password());

        assertThat(other.call("GET", "listen?ticket=" + ticket, "").statusCode())
                .isEqualTo(409);
        assertThat(other.call("POST", "publish", Json.write(Map.of("ticket", ticket, "values", Map.of())))
                        .statusCode())
                .isEqualTo(409);
        other.succeed("POST", "publish", "{\"values\": {\"A\": 99}}");
        eventually(() -> assertThat(deadLetters()).hasSize(1));
        assertThat(source("owner").items().get(0).value()).isEqualByComparingTo("1");
    }

    @Test
    void aDeletedSourceHoldsUpNoOtherOnItsLinkAndRejoinsWhenItIsBack() {
        operator.succeed("PUT", "sources", "[\"gone\", \"kept\"]");
        Link link = closedLater(Link.open(TestHome.access().brokerUrl(), operator.user(), operator.password()));
        Source gone = link.source("gone");
        Source kept = link.source("kept");
        link.flush();

        operator.succeed("DELETE", "sources/gone", "");
        gone.update("G", 1);
        eventually(() -> assertThatThrownBy(gone::flush).hasMessageContaining("gone"));
        kept.update("K", 2);
        kept.flush();
        assertThat(source("kept").items().get(0).value()).isEqualByComparingTo("2");
        assertThat(gone.isConnected()).isFalse();

        operator.succeed("PUT", "sources", "[\"gone\"]");
        eventually(() -> assertThat(source("gone").items()).hasSize(1));
    }

    /** The server's first orders each end a wait at once. */
    private static CompletableFuture<HttpResponse<String>> listenUntilLeftAlone(Rest script) {
        for (String ticket = post(script, "new"); ; ticket = post(script, ticket)) {
            var listening = Rest.sendLater(script.request("GET", "listen?ticket=" + ticket, ""));
            if (listening
                            .copy()
                            .completeOnTimeout(null, 700, TimeUnit.MILLISECONDS)
                            .join()
                    == null) {
                return listening;
            }
        }
    }

    private static String post(Rest script, String ticket) {
        String body = Json.write(Map.of("ticket", ticket, "values", Map.of("A", 1)));
        return Json.read(script.succeed("POST", "publish", body), JsonNode.class)
                .get("ticket")
                .asText();
    }
}
