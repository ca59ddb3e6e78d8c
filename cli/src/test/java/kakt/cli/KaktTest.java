package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is refused before any server is asked. */
class KaktTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aply                                  | kakt apply
            apply                                 | FILE
            apply @none.yaml                      | none.yaml: no such file
            apply @typo.yaml --json               | typo.yaml, line 4: unknown key 'wen'
            replay @bad.csv                       | bad.csv, line 3
            replay @good.csv --speed 0            | positive number
            replay @good.csv --dates soon         | --dates
            demo @good.yaml                       | a query file and a trace
            demo @good.yaml @good.csv             | no value for 'B'
            status --url localhost                | --url must be like
            """)
    void badInputExitsWithTwoAndNamesTheCause(String line, String cause) throws IOException {
        String query = "queries:\n  - name: q\n    items: [A, B]\n    when: sum > 1\n";
        Files.writeString(folder.resolve("good.yaml"), query);
        Files.writeString(folder.resolve("typo.yaml"), query.replace("when", "wen"));
        Files.writeString(folder.resolve("good.csv"), "time,item,value\n1,A,1\n");
        Files.writeString(folder.resolve("bad.csv"), "time,item,value\n1,A,1\n2,A,NaN\n");
        Terminal terminal = new Terminal();

        assertThat(terminal.kaktIn(folder, line)).isEqualTo(2);
        assertThat(terminal.err()).startsWith("kakt: ").contains(cause).doesNotContain("Exception", "\tat ");
        assertThat(terminal.out()).isEmpty();
    }

    @Test
    void boundsAreRoundedOutwardAndExactValuesNotAtAll() {
        BigDecimal value = new BigDecimal("1.23456789555");
        assertThat(Text.bounds(value, value)).isEqualTo("1.23456789555");
        assertThat(Text.bounds(value, new BigDecimal("1.23456790001"))).isEqualTo("1.23456789 to 1.23456791");
        assertThat(Text.bounds(null, BigDecimal.TEN)).isEqualTo("at most 10");
    }
}
