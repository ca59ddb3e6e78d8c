package kakt.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import kakt.jms.server.Exposure;
import kakt.jms.server.Parts;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;
import org.junit.jupiter.api.extension.Extension;

/** A fresh home on free ports, made before Arquillian reads its configuration. */
final class TestHome implements Extension {
    private static final int FIRST_OFFSET = 2100;
    private static final int LAST_OFFSET = 2150;
    private static final Path INSTALLATION = Path.of(System.getProperty("kakt.server"));

    static final ServerHome HOME = freshHome();
    static final Ports PORTS = prepare();

    static ServerAccess access() {
        try {
            return HOME.access().orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ServerHome freshHome() {
        try {
            return new ServerHome(Files.createTempDirectory(INSTALLATION.getParent(), "home"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Ports prepare() {
        for (int offset = FIRST_OFFSET; ; offset++) {
            try {
                var ports = new Ports(offset);
                HOME.prepare(
                        INSTALLATION,
                        ports,
                        Parts.EMBEDDED,
                        Exposure.of(Map.of(
                                Exposure.AUTHORITIES,
                                Certificates.TRUSTED.file().toString())));
                tellArquillian(ports);
                return ports;
            } catch (IOException e) {
                if (offset == LAST_OFFSET) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }

    private static void tellArquillian(Ports ports) {
        System.setProperty(
                "kakt.test.options", HOME.jvmOptions().stream().collect(Collectors.joining("\" \"", "\"", "\"")));
        System.setProperty("kakt.test.properties", HOME.bootProperties().toString());
        System.setProperty("kakt.test.management", Integer.toString(ports.management()));
    }
}
