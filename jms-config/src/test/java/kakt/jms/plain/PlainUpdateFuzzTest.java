package kakt.jms.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Arrays;
import kakt.engine.Decimal;
import kakt.engine.Fuzz;
import org.junit.jupiter.api.Test;

class PlainUpdateFuzzTest {
    @Test
    void propertiesAreRefusedOrGiveAValueThatCanBeKept() {
        Fuzz.ofTexts(5000, "AAPL|187.2|1381240987120", "温度|-1e-7").checkTexts(IllegalArgumentException.class, text -> {
            String[] parts = Arrays.copyOf(text.split("\\|", 3), 3);
            PlainUpdate.ofProperties(parts[0], parts[1], parts[2])
                    .values()
                    .values()
                    .forEach(PlainUpdateFuzzTest::keep);
        });
        keep(Decimal.of(Double.MIN_VALUE));
    }

    private static void keep(Decimal value) {
        assertThatCode(() -> assertThat(PlainUpdate.value("A", PlainUpdate.property(value)))
                        .isEqualTo(value))
                .doesNotThrowAnyException();
    }
}
