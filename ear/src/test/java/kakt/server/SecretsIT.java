package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.ConnectionFactory;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kakt.format.Json;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.qpid.jms.JmsConnectionFactory;
import org.junit.jupiter.api.Test;

/** Every secret here holds one marker, which must come back nowhere, whatever fails. */
class SecretsIT extends ServerTest {
    private static final String MARKER = "zebra9";

    /** Each is refused for a fault in, or next to, a secret. */
    private static final List<String> BAD_FILES = List.of(
            "sources: [{name: x, items: [X], poll: {url: 'ftp://127.0.0.1/zebra9', value: /v}}]",
            "sources: [{name: x, items: [X], poll: {url: 'http://127.0.0.1/', headers: 'Key: zebra9', value: /v}}]",
            "sources: [{name: x, items: [X], poll: 'http://127.0.0.1/zebra9'}]",
            "notify: [{name: x, webhook: 'zebra9', secret: zebra9}]",
            "notify: [{name: x, webhook: 'http://127.0.0.1/zebra9', secret: 'whsec_zebra9!'}]",
            "notify: [{name: x, webhook: 'http://127.0.0.1/zebra9', secret: [zebra9]}]",
            "notify: [{name: x, webhook: 'http://127.0.0.1/zebra9' secret: zebra9}]",
            "notify: [{name: x, secret: 'zebra9}]",
            "notify:\n  - name: x\n    secret: *zebra9",
            "notify:\n  - name: x\n    secret: !zebra9 x",
            "notify:\n  - name: x\n    secret: @zebra9",
            "hubs: {secret: zebra9, sites: [{name: a, broker: 'tcp://127.0.0.1:1'}]}",
            "hubs: {secret: zebra9zebra9zebra9, sites: [{name: a, broker: 'tcp://127.0.0.1:1?password=zebra9'}]}");

    private final List<String> seen = new ArrayList<>();

    @Test
    void noSecretIsInAReplyAStreamOrTheLog() throws IOException {
        Rest viewer = addUser("vera", "viewer");
        String sourcesPassword = addSource("s").password();
        plantAndProvoke();
        logInWrongly(sourcesPassword);
        BAD_FILES.forEach(file -> {
            var refusal = operator.call("POST", "apply", file);
            assertThat(refusal.statusCode()).as(file).isEqualTo(400);
            seen.add(refusal.body());
        });
        readEverything(operator);
        readEverything(viewer);
        Files.readAllLines(TestHome.HOME.log()).forEach(seen::add);

        List<String> secrets = List.of(
                MARKER,
                Quotes.KEY,
                Hook.TOKEN,
                Hook.SECRET.substring(6),
                operator.password(),
                viewer.password(),
                sourcesPassword);
        assertThat(seen)
                .filteredOn(text -> secrets.stream().anyMatch(text::contains))
                .isEmpty();
        try (Stream<Path> logins = Files.list(TestHome.HOME.logins())) {
            assertThat(logins)
                    .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain(secrets));
        }
    }

    private void plantAndProvoke() throws IOException {
        Quotes failing = closedLater(new Quotes());
        failing.become(Quotes.Health.FAILING);
        Hook redirecting = closedLater(new Hook());
        redirecting.answering(302, Map.of("Location", redirecting.url() + MARKER));
        Hook gone = new Hook();
        gone.close();
        String file = """
                queries: [{name: q, items: [A, B, C, D], when: sum >= 1}]
                sources:
                  - {name: failing, items: [A], stale-after: 1s, poll: %s}
                  - {name: gone, items: [B], poll: {url: '%s/zebra9', headers: {Key: zebra9}, value: /v}}
                  - {name: garbled, items: [C], poll: {url: '%2$s/a b|{zebra9}', value: /v}}
                  - {name: split, items: [D], poll: {url: '%2$s', headers: {Key: "zebra9\\n"}, value: /v}}
                notify:
                  - {name: redirecting, %s}
                  - {name: gone, webhook: '%2$s?zebra9', secret: %s}
                  - {name: am, alertmanager: '%2$s/zebra9', headers: {Authorization: Bearer zebra9}}
                hubs:
                  secret: zebra9zebra9zebra9
                  sites: [{name: a}, {name: b, broker: 'tcp://127.0.0.1:%d'}]
                  routes: [{name: out, stops: [a, b]}, {name: back, stops: [b, a]}]
                """.formatted(
                        failing.poll(5),
                        gone.url(),
                        redirecting.keys(),
                        Hook.SECRET,
                        URI.create(gone.url()).getPort());
        closedLater(() -> apply("hubs:"));
        seen.add(operator.succeed("POST", "apply?dryRun=true", file));
        seen.add(operator.succeed("POST", "apply", file));
        seen.add(operator.succeed("POST", "apply", file.replace(MARKER, MARKER + "b")));
        for (String receiver : List.of("redirecting", "gone", "am")) {
            seen.add(
                    operator.call("POST", "receivers/" + receiver + "/test", "").body());
        }
        eventually(() -> {
            assertThat(List.of("failing", "gone", "garbled", "split"))
                    .allMatch(name -> source(name).pollFailure() != null);
            assertThat(operator.list("receivers", JsonNode.class)).allMatch(receiver -> receiver.hasNonNull("failure"));
        });
    }

    private void logInWrongly(String sourcesPassword) throws IOException {
        seen.add(new Rest("s", MARKER).call("GET", "queries", "").body());
        String withoutColon = Base64.getEncoder().encodeToString(MARKER.getBytes(UTF_8));
        for (String header : List.of("Bearer " + MARKER, "Basic !" + MARKER, "Basic " + withoutColon)) {
            var refusal = Rest.send(Rest.anonymous("/api/queries").header("Authorization", header));
            assertThat(refusal.statusCode()).as(header).isEqualTo(401);
            seen.add(refusal.body());
        }
        String broker = TestHome.access().brokerUrl();
        for (ConnectionFactory factory : List.of(
                closedLater(new ActiveMQConnectionFactory(broker)),
                new JmsConnectionFactory(broker.replace("tcp:", "amqp:")))) {
            seen.add(catchThrowable(() -> factory.createConnection("s", MARKER).start())
                    .getMessage());
        }
        assertThat(closedLater(new Stomp()).connect("s", MARKER)).isFalse();
        var trespasser = closedLater(new Stomp());
        trespasser.connect("s", sourcesPassword);
        assertThat(trespasser.send("kakt.updates")).isFalse();
    }

    private void readEverything(Rest reader) {
        Json.read(reader.succeed("GET", "openapi.json", ""), JsonNode.class)
                .get("paths")
                .forEachEntry((path, methods) -> {
                    if (methods.has("get") && !path.contains("{view}") && !path.equals("/api/backup")) {
                        for (String name : List.of("q", "failing", "gone")) {
                            String call = path.substring("/api/".length()).replace("{name}", name);
                            seen.add(reader.call("GET", call + "?item=A&name=" + name, "")
                                    .body());
                        }
                    }
                });
        for (String view : List.of("queries", "query?name=q", "sources", "source?name=failing", "source?name=gone")) {
            seen.add(reader.frames(view, 1).get(0).toString());
        }
    }
}
