package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionCommandTest {

    @ParameterizedTest
    @CsvSource({"kakt imp, import", "kakt apply --pr, --prune"})
    void bashCompletesCommandsAndOptions(String line, String completed, @TempDir Path folder) throws Exception {
        Terminal terminal = new Terminal();
        terminal.kakt("completion");
        Files.writeString(folder.resolve("completion"), terminal.out());
        String pressTab = "source ./completion; COMP_LINE=$0; COMP_WORDS=($0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                + " _complete_kakt; echo \"${COMPREPLY[@]}\"";

        Process bash = new ProcessBuilder("bash", "-c", pressTab, line)
                .directory(folder.toFile())
                .start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo(completed);
    }
}
