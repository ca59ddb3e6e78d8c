package kakt.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.bus.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HubsEntryTest {
    private static final String FILE = """
            hubs:
              secret: 0123456789abcdef
              timeout: 5s
              sites:
                - {name: a, items: [A], hosts: [desk]}
                - {name: b, items: [B, 007], broker: 'LocalHost:61617'}
              routes:
                - {name: out, stops: [a, b], priority: 2, every: 100ms, results: 4, disseminate: [A]}
                - {name: back, stops: [b, a]}
            queries:
              - {name: q, items: [A, B], when: sum > 1}
            """;

    @Test
    void readsHubsAndRoutes() {
        Network network = QueryFile.parse(FILE).network();

        assertThat(network.timeoutMillis()).isEqualTo(5_000);
        assertThat(network.hubs())
                .containsExactly(
                        new HubSpec("a", List.of("A"), List.of("desk"), null),
                        new HubSpec("b", List.of("B", "007"), List.of(), "tcp://127.0.0.1:61617"));
        assertThat(network.routes())
                .containsExactly(
                        new Route(
                                "out",
                                List.of("a", "b"),
                                List.of(),
                                List.of("A"),
                                2,
                                new Route.Service(100, 500, 4, false)),
                        Route.of("back", List.of("b", "a"), Route.Service.DEFAULT));
        assertThat(network.toString()).doesNotContain("0123456789abcdef");
    }

    @Test
    void aFileLeavesTheNetworkAloneUnlessItHasTheKey() {
        assertThat(QueryFile.parse("queries: []").network()).isNull();
        assertThat(QueryFile.parse("hubs:").network()).isEqualTo(Network.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            stops: [b, a]    | stops: [b, x]       | 9  | route back stops at x, which is not a hub
            stops: [b, a]    | stops: [b]          | 9  | at least two different stops
            stops: [b, a]    | stops: [b, a, a]    | 9  | stops twice at a
            stops: [b, a]    | stops: [a, b]       | 5  | go only one way between b and a
            stops: [b, a]    | stop: [b, a]        | 9  | did you mean 'stops'
            name: back       | name: out           | 9  | the route name out is repeated
            items: [B, 007]  | items: [B, A]       | 6  | item A is held by both a and b
            hosts: [desk]    | hosts: [b]          | 6  | the name b is given to more than one
            disseminate: [A] | disseminate: [Z]    | 8  | names item Z, which no hub holds
            disseminate: [A] | disseminate: [B]    | 8  | cannot disseminate B
            every: 100ms     | every: 2s           | 8  | too far apart
            results: 4       | results: 0          | 8  | a bus must hold from 1
            priority: 2      | priority: 0         | 8  | priority must be from 1
            timeout: 5s      | timeout: 5ms        | 3  | between 1s and 1h
            0123456789abcdef | short               | 2  | at least 16 characters
            LocalHost:61617  | http://b:80         | 6  | a broker is written like
            items: [A, B]    | items: [A, C]       | 11 | no hub holds item C
            """)
    void aFaultIsNamedWithItsLine(String good, String bad, int line, String cause) {
        assertThatThrownBy(() -> QueryFile.parse(FILE.replace(good, bad)))
                .isInstanceOfSatisfying(
                        QueryFileException.class, e -> assertThat(e.line()).isEqualTo(line))
                .hasMessageContaining(cause);
    }
}
