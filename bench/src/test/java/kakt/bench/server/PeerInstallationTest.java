package kakt.bench.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PeerInstallationTest {
    @Test
    void theEditsStillFitKaktsConfiguration() throws IOException {
        String settings = Files.readString(Path.of("../ear/src/main/server/standalone/configuration/standalone.xml"));

        assertThat(PeerInstallation.edited(settings))
                .contains("peers.war", "transaction=\"xa\"", "${jboss.server.data.dir}/prices")
                .doesNotContain("kakt.ear");
    }
}
