package kakt.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "kakt.peers", matches = "true", disabledReason = "needs Python")
class PythonSourceTest {
    @Test
    void itsOwnTestsPass() throws Exception {
        Process python = new ProcessBuilder("/usr/bin/python3", "-B", "-m", "unittest", "test_kakt")
                .directory(new File("python"))
                .redirectErrorStream(true)
                .start();
        String report = new String(python.getInputStream().readAllBytes(), UTF_8);

        assertThat(python.waitFor()).as(report).isZero();
    }
}
