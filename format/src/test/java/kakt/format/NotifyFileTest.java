package kakt.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import kakt.engine.notify.Receiver;
import kakt.engine.query.SourceSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotifyFileTest {
    private static final String SECRET = "whsec_aHVzaC1odXNoLWh1c2gtaHVzaC1odXNo";

    @Test
    void eachKindOfReceiverIsRead() {
        String file = """
                notify:
                  - {name: pager, webhook: "https://hooks.example/kakt", secret: "${HOOK}", match: {desk: ON}}
                  - {name: am, alertmanager: "http://localhost:9093", headers: {X-Team: a}, pulse: 30s}
                  - {name: dog, watchdog: "https://ping.example/1"}
                """;

        assertThat(QueryFile.parse(QueryFile.fill(file, Map.of("HOOK", SECRET + "\n")))
                        .receivers())
                .containsExactly(
                        new Receiver(
                                "pager",
                                Receiver.Kind.WEBHOOK,
                                "https://hooks.example/kakt",
                                SECRET,
                                Map.of(),
                                Map.of("desk", "ON"),
                                0),
                        new Receiver(
                                "am",
                                Receiver.Kind.ALERTMANAGER,
                                "http://localhost:9093",
                                null,
                                Map.of("X-Team", "a"),
                                Map.of(),
                                30_000),
                        new Receiver(
                                "dog",
                                Receiver.Kind.WATCHDOG,
                                "https://ping.example/1",
                                null,
                                Map.of(),
                                Map.of(),
                                60_000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            name: b                                                    | exactly one of
            name: b, webhook: 'http://h', watchdog: 'http://h'         | exactly one of
            name: a, webhook: 'http://h'                               | 'a' is repeated
            name: b, webhok: 'http://h'                                | did you mean 'webhook'
            name: b, webhook: 'ftp://h/hush'                           | must be a URL
            name: b, webhook: 'http://h/hush hush'                     | must be a URL
            name: b, webhook: 'http://h:99999/hush'                    | must be a URL
            name: b, webhook: 'http://h', secret: hush                 | at least 24 bytes in base64
            name: b, webhook: 'http://h', secret: 'hush hush!'         | at least 24 bytes in base64
            name: b, webhook: 'http://h', headers: {Host: hush}        | Kakt must set itself
            name: b, webhook: 'http://h', pulse: 1m                    | add a receiver with 'watchdog'
            name: b, alertmanager: 'http://h', secret: hush            | checks no signature
            name: b, watchdog: 'http://h', match: {a: b}               | gets no alerts
            name: b, watchdog: 'http://h', pulse: 10ms                 | between 1s and 1d
            """)
    void aWrongReceiverIsRefusedWithItsLineAndWithoutItsSecrets(String entry, String cause) {
        assertThatThrownBy(() -> QueryFile.parse("notify:\n- {name: a, webhook: 'http://h'}\n- {" + entry + "}"))
                .hasMessageStartingWith("line 3: ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hush")
                .hasNoCause();
    }

    @Test
    void aHeartbeatSetsTheDeadlineUnlessThatIsGiven() {
        String file = "sources: [{name: a, heartbeat: 1h}, {name: b, heartbeat: 1h, stale-after: 90m}]";

        assertThat(QueryFile.parse(file).sources())
                .allMatch(source -> source.beatMillis() == 3_600_000)
                .extracting(SourceSpec::staleAfterMillis)
                .containsExactly(10_800_000L, 5_400_000L);
        assertThatThrownBy(() -> QueryFile.parse(file.replace("90m", "1h"))).hasMessageContaining("two thirds");
    }
}
