package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class AccessCommandsIT {
    private static final String STORE_PASSWORD = "of-the-mock";

    private final Served served;
    private final Shell shell;

    AccessCommandsIT(Served served) {
        this.served = served;
        shell = served.shell;
    }

    @Test
    void aViewerReadsAndChangesNothingUntilRevoked() throws Exception {
        served.password("revoked");
        String password = shell.json("user", "add", "vera", "--role", "viewer", "--json")
                .path("password")
                .asText();
        Shell vera = with(Map.of("KAKT_USER", "vera", "KAKT_PASSWORD", password));
        Object url = served.target().url();

        assertThat(shell.kakt("user", "list").succeeded()).containsPattern("vera +viewer");
        assertThat(vera.kakt("status", "--url", url).succeeded()).contains("revoked");
        expectFailure(vera.kakt("source", "revoke", "revoked", "--user", "vera"), 1, "not for viewers");

        shell.kakt("source", "revoke", "revoked").succeeded();
        shell.kakt("user", "revoke", "vera").succeeded();
        expectFailure(vera.kakt("status", "--url", url), 1, "refused the credentials");
    }

    @Test
    void aTokenGoesOnlyToAServerThatTheGivenAuthorityVouchesFor() throws Exception {
        Path ca = shell.folder().resolve("mock.pem");
        HttpsServer mock = echoOfTheAuthorization(ca);
        String url = "https://127.0.0.1:" + mock.getAddress().getPort();
        Shell bearer = with(Map.of("KAKT_TOKEN", "a.b.c"));
        try {
            assertThat(bearer.kakt("user", "list", "--url", url, "--ca", ca).succeeded())
                    .contains("Bearer a.b.c");
            expectFailure(bearer.kakt("user", "list", "--url", url), 1, "not trusted");
            expectFailure(
                    bearer.kakt("user", "list", "--url", url.replace("127.0.0.1", "localhost"), "--ca", ca),
                    1,
                    "not trusted");
        } finally {
            mock.stop(0);
        }
    }

    @Test
    void serveReadsItsTlsSettingsBeforeItStarts() throws Exception {
        expectFailure(
                with(Map.of("KAKT_TLS_CERT", "none.pem", "KAKT_TLS_KEY", "none.pem"))
                        .kakt("serve"),
                2,
                "none.pem");
    }

    private Shell with(Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(shell.environment());
        environment.putAll(variables);
        return new Shell(shell.folder(), environment);
    }

    private static void expectFailure(Shell.Job job, int status, String cause) throws Exception {
        assertThat(job.status()).as(job.err()).isEqualTo(status);
        assertThat(job.err()).contains(cause).hasLineCount(1);
    }

    private HttpsServer echoOfTheAuthorization(Path certificate) throws Exception {
        Path store = shell.folder().resolve("mock.p12");
        keytool(store, "-genkeypair", "-keyalg", "EC", "-dname", "CN=mock", "-ext", "san=ip:127.0.0.1");
        keytool(store, "-exportcert", "-rfc", "-file", certificate.toString());
        var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(store.toFile(), STORE_PASSWORD.toCharArray()), STORE_PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);

        HttpsServer server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        server.createContext("/api/users", exchange -> {
            String header = exchange.getRequestHeaders().getFirst("Authorization");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(("[{\"name\": \"" + header + "\", \"role\": \"\"}]").getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        return server;
    }

    private void keytool(Path store, String... arguments) throws Exception {
        String program =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command =
                new ArrayList<>(List.of(program, "-keystore", store.toString(), "-storepass", STORE_PASSWORD));
        command.addAll(List.of(arguments));
        shell.start(command).succeeded();
    }
}
