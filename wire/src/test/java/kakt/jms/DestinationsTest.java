package kakt.jms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import kakt.engine.Fuzz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationsTest {
    @Test
    void anOrdinaryNameStandsAsTyped() {
        assertThat(Destinations.inbound("broker-a")).isEqualTo("kakt.in.broker-a");
        assertThat(Destinations.outbound("000001")).isEqualTo("kakt.out.000001");
    }

    @ParameterizedTest
    @ValueSource(strings = {"BRK.B", "EUR/USD", "温度", "#", "*", "a::b", "a,b", "it's", "a b", "_2F", "a?x=1", "😀"})
    void anyNameBecomesOneSafeWordAndComesBack(String name) {
        assertThat(Destinations.escape(name)).matches("[A-Za-z0-9_-]+");
        assertThat(Destinations.sourceOfInbound(Destinations.inbound(name))).contains(name);
    }

    @Test
    void soDoesADamagedName() {
        Fuzz.ofTexts(3000, "EUR/USD", "a_2F.#*").checkBytes(bytes -> {
            String name = new String(bytes, UTF_8);
            assertThat(Destinations.escape(name)).matches("[A-Za-z0-9_-]*");
            assertThat(Destinations.sourceOfInbound(Destinations.inbound(name))).contains(name);
            assertThat(Destinations.user(name)).hasSizeLessThanOrEqualTo(80);
        });
    }

    @Test
    void otherAddressesNameNoSource() {
        assertThat(Destinations.sourceOfInbound(Destinations.REPLAY)).isEmpty();
    }
}
