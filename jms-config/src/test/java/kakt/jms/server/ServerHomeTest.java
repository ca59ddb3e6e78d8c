package kakt.jms.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServerHomeTest {
    private static final Ports PORTS = new Ports(2310);

    @TempDir
    Path installation;

    private Path built;
    private ServerHome home;

    @BeforeEach
    void install(@TempDir Path parent) throws IOException {
        built = Files.createDirectories(installation.resolve("standalone/configuration"));
        Files.writeString(built.resolve("standalone.xml"), "first");
        Files.writeString(built.resolve("logging.properties"), "");
        home = new ServerHome(parent.resolve("home"));
    }

    @Test
    void aSecondStartKeepsThePasswordAndTakesTheNewPortsAndConfiguration() throws IOException {
        assertThat(home.access()).isEmpty();
        ServerAccess first = prepare(PORTS);
        Files.writeString(built.resolve("standalone.xml"), "second");

        ServerAccess second = prepare(new Ports(2311));

        assertThat(second.password()).isEqualTo(first.password());
        assertThat(second.brokerUrl()).isEqualTo("tcp://127.0.0.1:63927");
        assertThat(home.access()).contains(second);
        assertThat(home.folder().resolve("server/configuration/standalone.xml")).hasContent("second");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void onlyTheOwnerCanReadSecrets() throws IOException {
        ServerAccess access = prepare(PORTS);

        assertThat(permissions(home.folder())).isEqualTo("rwx------");
        assertThat(permissions(home.folder().resolve("server"))).isEqualTo("rwx------");
        assertThat(permissions(home.folder().resolve("operator.properties"))).isEqualTo("rw-------");
        assertThat(home.command(installation).command() + " " + access).doesNotContain(access.password());
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        try (var taken = new ServerSocket()) {
            taken.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORTS.http()));

            assertThatThrownBy(() -> prepare(PORTS))
                    .hasMessageContaining("port 10390 is in use")
                    .hasMessageContaining("KAKT_PORT_OFFSET");
        }
    }

    private ServerAccess prepare(Ports ports) throws IOException {
        return home.prepare(installation, ports, Parts.EMBEDDED, Exposure.LOOPBACK);
    }

    private static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
