package kakt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalTest {
    @Test
    void aDoubleMeansItsShortestDecimal() {
        assertThat(Decimal.of(0.1).exact()).isEqualByComparingTo("0.1");
        assertThat(Decimal.of(Double.parseDouble("2e23")).exact()).isEqualByComparingTo("2e23");
        assertThat(Decimal.of(-0.0)).isEqualTo(Decimal.ZERO);
    }

    @Test
    void digitsBeyondADoubleStillCount() {
        Decimal longer = Decimal.parse("0.10000000000000000001");
        assertThat(longer.fitsDouble()).isFalse();
        assertThat(longer).isGreaterThan(Decimal.of(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "Infinity", "1e999999999", "1e-101", "", "0x10", "1,5"})
    void refusesWhatIsNoFiniteNumberWithinTheLimits(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Decimal.parse(text))
                .withMessageContaining("number");
    }
}
