package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.server.Certificates.TRUSTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import javax.net.ssl.SSLHandshakeException;
import kakt.client.Connections;
import kakt.client.Source;
import kakt.format.Json;
import kakt.jms.server.Passwords;
import kakt.jms.tls.Authorities;
import kakt.server.admin.Administration.Credentials;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A second server with TLS and an OIDC provider, and its tests of TLS. {@link SecuredIT} runs them beside its own. */
abstract class TlsStories extends ServerTest {
    static final String OPERATOR_PASSWORD = "hush-${env.HOME}-shared-by-nodes";

    static Issuer issuer;
    static SecondServer secured;

    @BeforeAll
    static void startSecuredServer() throws IOException {
        issuer = new Issuer();
        Map<String, String> settings = new HashMap<>(TRUSTED.settings("127.0.0.1"));
        settings.put("KAKT_OPERATOR_PASSWORD", OPERATOR_PASSWORD);
        settings.putAll(issuer.settings());
        secured = new SecondServer(settings);
        secured.start();
    }

    @AfterAll
    static void stopSecuredServer() throws IOException {
        secured.close();
        issuer.close();
        assertThat(Files.readString(secured.home().log())).doesNotContain("hush", "eyJ", " ERROR [kakt");
    }

    @Test
    void theHttpPortSpeaksOnlyTlsAndOnlyForItsName() {
        String url = secured.url() + "/api/queries";
        assertThat(url).startsWith("https://127.0.0.1:");
        assertThat(get(url).statusCode()).isEqualTo(200);

        assertThatThrownBy(() -> get(url.replace("https:", "http:"))).isInstanceOf(CompletionException.class);
        assertThatThrownBy(() -> get(url.replace("127.0.0.1", "localhost")))
                .hasCauseInstanceOf(SSLHandshakeException.class);
    }

    @Test
    void theClientLibraryTrustsTheGivenAuthorityAndChecksTheName() {
        Credentials login = securedSource("java");
        String url = Connections.trusting(login.url(), TRUSTED.file());
        try (Source source = Source.connect(url, "java", login.password())) {
            source.update("J", 17);
        }
        assertThat(secured.succeed("GET", "sources/java", "")).contains("\"value\":17");

        for (String wrong : List.of(
                login.url(),
                Connections.trusting(login.url(), new Certificates().file()),
                url.replace("127.0.0.1", "localhost"))) {
            assertThatThrownBy(() -> Source.connect(wrong, "java", login.password()))
                    .isInstanceOf(JMSRuntimeException.class)
                    .hasMessageContaining("certificate");
        }
        String withoutTls = login.url().replace("sslEnabled=true", "callTimeout=1000");
        assertThatThrownBy(() -> Source.connect(withoutTls, "java", login.password()))
                .hasMessageContaining("cannot reach");
    }

    @Test
    void stompGoesThroughTlsOnTheBrokersPort() throws IOException {
        Credentials login = securedSource("stomp");
        var sockets = Authorities.read(TRUSTED.file()).context().getSocketFactory();
        try (var stomp = new Stomp(sockets.createSocket("127.0.0.1", SecondServer.PORTS.broker()))) {
            assertThat(stomp.connect(login.user(), login.password())).isTrue();
            assertThat(stomp.send(login.queue())).isTrue();
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "kakt.peers", matches = "true", disabledReason = "needs Python")
    void thePythonClientTrustsTheGivenAuthorityAndChecksTheName() throws IOException {
        Python python = closedLater(Python.source(addSource("unused")));
        String open =
                "s = kakt.Source('%s', 'python', '" + securedSource("python").password() + "'%s)";
        String url = secured.url().toString();
        String ca = ", ca='" + TRUSTED.file() + "'";

        python.run(open.formatted(url, ca) + "; s.update('P', 23); s.close()");
        assertThat(secured.succeed("GET", "sources/python", "")).contains("\"value\":23");
        assertThat(python.attempt(open.formatted(url, ""))).startsWith("SSLCertVerificationError");
        assertThat(python.attempt(open.formatted(url.replace("127.0.0.1", "localhost"), ca)))
                .contains("Hostname mismatch");
    }

    @Test
    void aQuerySpansHubsOverTls() {
        String hubs = """
                hubs:
                  secret: %s
                  sites: [{name: near, broker: "%s"}, {name: far, items: [H], broker: "%s"}]
                  routes: [{name: out, stops: [near, far]}, {name: back, stops: [far, near]}]
                """.formatted(Passwords.fresh(), TestHome.access().brokerUrl(), secured.brokerUrl());
        secured.succeed("POST", "apply", hubs);
        apply(hubs + "queries: [{name: q, items: [H], when: sum >= 10}]");
        closedLater(() -> {
            apply("hubs:");
            secured.succeed("POST", "apply", "hubs:");
        });

        Credentials login = securedSource("far");
        closedLater(Source.connect(Connections.trusting(login.url(), TRUSTED.file()), "far", login.password()))
                .update("H", 11);

        expectAlerts(FIRING);
    }

    private static Credentials securedSource(String name) {
        return Json.read(secured.succeed("POST", "sources", Json.write(Map.of("name", name))), Credentials.class);
    }

    private static HttpResponse<String> get(String url) {
        return Rest.send(new Rest("kakt.operator", OPERATOR_PASSWORD)
                .request("GET", "", "")
                .uri(URI.create(url)));
    }
}
