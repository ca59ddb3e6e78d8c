package kakt.web.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundsTest {
    @ParameterizedTest
    @CsvSource({
        "1.23456789, 1.23456789, 5, 1.23456789, 1.23456789",
        "1.23456789, 1.2345679, 5, 1.23456, 1.23457",
        "-1.23456189, 12345678.1, 0, -1.23457, 12345679",
        "1.5, 999.9999991, 1000, 1.5, 999.9999991",
        "1000.000123, 2000, 1000, 1000.0001, 2000",
        ", 1000, 1000, , 1000",
        ", , 1000, , "
    })
    void roundsOutwardButNotOntoTheThreshold(
            BigDecimal low, BigDecimal high, BigDecimal threshold, BigDecimal shownLow, BigDecimal shownHigh) {
        assertThat(Bounds.of(low, high, List.of(threshold))).isEqualTo(new Bounds(shownLow, shownHigh));
    }
}
