package kakt.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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

    @Test
    void itHoldsNoEsperAndSaysThatTheBenchmarksNeedACheckout(@TempDir Path folder) throws Exception {
        Unpacked archive = Unpacked.in(folder);

        try (Stream<Path> files = Files.walk(archive.root())) {
            assertThat(files.map(file -> archive.root().relativize(file).toString()))
                    .noneMatch(name -> name.matches("(.*/)?(esper|kakt-bench).*"));
        }
        for (String bundle : List.of("lib/kakt.jar", "server/kakt.ear")) {
            try (ZipFile zip = new ZipFile(archive.root().resolve(bundle).toFile())) {
                assertThat(zip.stream().map(ZipEntry::getName))
                        .noneMatch(name -> name.matches("(.*/)?(esper|kakt.bench).*"));
            }
        }
        assertThatThrownBy(() -> archive.kakt(Map.of(), "bench", "--quick")).hasMessageContaining("needs a checkout");
    }
}
