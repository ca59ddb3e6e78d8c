package kakt.traces.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A row is written as its item and its time. New York's 01:00 was both 05:00 and 06:00 UTC on that day. */
class RepeatedHoursTest {
    private static final Hints NEW_YORK = new Hints(null, null, null, ZoneId.of("America/New_York"), List.of(), null);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
            A00:50 A01:10 B01:40 C01:10 A01:40 A02:10,                 A04:50 A05:10 B05:40 C06:10 A06:40 A07:10
            A02:10 A01:40 C01:10 B01:40 A01:10 A00:50,                 A04:50 A05:10 B05:40 C06:10 A06:40 A07:10
            A00:59:59 A01:00:01 A01:00:30 A01:00:02 A01:00:03,         A04:59:59 A05:00:01 A05:00:30 A06:00:02 A06:00:03
            A01:10 A01:40 A01:20 A01:50,                               A05:10 A05:40 A06:20 A06:50
            A00:50 A01:40 A01:10 B00:55 B01:45 B01:15,                 A04:50 B04:55 A05:40 B05:45 A06:10 B06:15
            A00:00 B00:00 A01:00 B01:00 A01:00 B01:00 A02:00,          A04:00 B04:00 A05:00 B05:00 A06:00 B06:00 A07:00
            A02:00 A01:00 A01:00 A00:00,                               A04:00 A05:00 A06:00 A07:00
            """)
    void theOrderTellsThePassingsApart(String local, String utc) throws IOException {
        assertThat(read(local)).isEqualTo(utc);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            A00:50 A01:10 A01:40 A02:10,                A04:50 A05:10 A05:40 A07:10
            A01:40 A01:10,                              A05:10 A05:40
            A00:59 A01:30 A01:30 A02:00,                A04:59 A05:30 A05:30 A07:00
            A00:00 B00:00 A01:00 B01:00 A02:00,         A04:00 B04:00 A05:00 B05:00 A07:00
            A00:50 A01:10 A01:40 B00:55 B01:15 B01:45,  A04:50 B04:55 A05:10 B05:15 A05:40 B05:45
            A00:50 A00:40 A01:10 A01:40,                A04:40 A04:50 A05:10 A05:40
            A01:10-05:00 A01:40-04:00 A01:20-05:00,     A05:40 A06:10 A06:20
            """)
    void noOtherRowIsMoved(String local, String utc) throws IOException {
        assertThat(read(local)).isEqualTo(utc);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A00:50 A01:40 A01:20 A01:50 A01:10 A02:10",
                "A02:10 A01:10 A00:50 A01:40 A01:20",
                "A00:50 A01:40 A01:10 B00:55 B01:45",
                "A00:00 B00:00 A01:00 A01:00 B01:00 A02:00 B02:00"
            })
    void anOrderThatLeavesItOpenIsRefused(String local) {
        assertThatThrownBy(() -> read(local))
                .isInstanceOf(TraceException.class)
                .hasMessageContainingAll(
                        "line", "America/New_York go back to 2024-11-03T01:00", "-04:00 and then -05:00");
    }

    private String read(String rows) throws IOException {
        StringBuilder text = new StringBuilder("time,item,value\n");
        for (String row : rows.split(" ", -1)) {
            text.append("2024-11-03 %s,%s,1\n".formatted(row.substring(1), row.charAt(0)));
        }
        List<String> read = new ArrayList<>();
        TraceFile.open(Files.writeString(folder.resolve("trace.csv"), text), null, NEW_YORK)
                .read((timeMs, item, value) ->
                        read.add(item + LocalTime.ofInstant(Instant.ofEpochMilli(timeMs), ZoneOffset.UTC)));
        return String.join(" ", read);
    }
}
