package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kakt.format.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceCommandTest {
    private final Terminal terminal = new Terminal();

    @TempDir
    Path folder;

    @BeforeEach
    void writeTraces() throws IOException {
        Files.writeString(folder.resolve("day.csv"), "time,item,value\n1700000000,A,1\n1700000060,A,1.5\n");
        Files.writeString(folder.resolve("day2.csv"), "time,item,value\n1700000000,A,1\n1700000060,A,9\n");
    }

    @Test
    void findsACasesTraceByItsNameOrInTheIndex() throws IOException {
        writeCase("day2-first", "A", "sum > 2");
        writeCase("second", "A", "sum > 2");
        Files.writeString(folder.resolve("expected.tsv"), "case\ttrace\nsecond\tday\n");
        Path page = folder.resolve("race.html");

        assertThat(race("--json", "--report=" + page)).isZero();
        JsonNode results = Json.mapper().readTree(terminal.out());
        assertThat(results.get("cases").findValuesAsText("crossings")).containsExactly("1", "0");
        assertThat(results.at("/cases/0/runs/send-everything/messages").asLong())
                .isEqualTo(2);
        assertThat(page).content().contains("6. The size of the query");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            night | A | sum > 2 | no trace in
            day   | B | sum > 2 | no value for 'B'
            day   | A | max > 2 | only a sum
            """)
    void refusesACaseThatCannotBeRaced(String name, String item, String when, String cause) throws IOException {
        writeCase(name, item, when);
        assertThat(race()).isEqualTo(2);
        assertThat(terminal.err()).contains(cause);
    }

    private void writeCase(String name, String item, String when) throws IOException {
        Files.writeString(
                folder.resolve(name + ".yaml"),
                "queries: [{name: " + name + ", items: [" + item + "], when: " + when + "}]");
    }

    private int race(String... options) {
        String[] words = Stream.concat(Stream.of("race", folder.toString(), folder.toString()), Stream.of(options))
                .toArray(String[]::new);
        return terminal.kakt(words);
    }
}
