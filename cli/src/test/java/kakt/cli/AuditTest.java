package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import kakt.format.QueryFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge of {@link KillIT} finds what it is meant to. The one item is above its limit from 100 ms to 199 ms. */
class AuditTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            firing 100, resolved 200                           | ''
            firing 50                                          | not supported
            firing 100, resolved 150                           | not supported
            firing 100, firing 110                             | cannot follow
            firing 100, resolved 200, firing 100, resolved 200 | under a new id
            """)
    void findsInventedAndRepeatedAlerts(String story, String fault, @TempDir Path folder) throws IOException {
        var query = QueryFile.parse("queries: [{name: q, items: [s.x], when: sum > 1}]")
                .queries()
                .get(0);

        List<String> faults = new Audit(query, diary(folder)).faults(alerts(story));

        assertThat(faults.isEmpty()).isEqualTo(fault.isEmpty());
        assertThat(faults.toString()).contains(fault);
    }

    private static Diary diary(Path folder) throws IOException {
        List<String> lines = new ArrayList<>();
        for (long time = 0; time < 300; time += 10) {
            lines.add(Json.write(new Diary.Entry(time, Map.of("s.x", time / 100 == 1 ? 2.0 : 0.0))));
            lines.add(Json.write(new Diary.Entry(time + 1, Map.of())));
        }
        Files.write(Diary.file(folder, "s"), lines);
        Diary diary = new Diary(folder, List.of("s"));
        diary.catchUp();
        return diary;
    }

    private static List<Alert> alerts(String story) {
        List<Alert> alerts = new ArrayList<>();
        for (String event : story.split(", ", -1)) {
            String[] words = event.split(" ", -1);
            int id = alerts.size();
            String json =
                    """
                    {"id": "%d", "incident": "%d", "query": "q", "state": "%s", "time": "1970-01-01T00:00:00.%03dZ", "movers": []}
                    """.formatted(id, words[0].equals("firing") ? id : id - 1, words[0], Integer.parseInt(words[1]));
            alerts.add(Json.read(json, Alert.class));
        }
        return alerts;
    }
}
