package kakt.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {

    @Test
    void theDemoRunsWithOnlyAJdkEndsByItselfAndLeavesNothing(@TempDir Path folder) throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        String options = System.getenv("KAKT_CLI_JAVA_OPTS") + " -Djava.io.tmpdir=" + temporary;

        String output = Unpacked.in(folder).kakt(Map.of("KAKT_CLI_JAVA_OPTS", options), "demo");

        assertThat(output).contains("firing", "resolved").doesNotContain("stale");
        assertThat(output).containsPattern("[1-9][0-9.]*% of messages saved");
        assertThat(temporary).isEmptyDirectory();
    }
}
