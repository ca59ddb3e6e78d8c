package kakt.server.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import kakt.engine.Decimal;
import kakt.jms.plain.PlainUpdate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonBodyTest {
    @Test
    void numbersAndNumericTextStayExact() {
        PlainUpdate update =
                JsonBody.read("{\"time\": 1381240987120, \"values\": {\"A\": 0.30000000000000000001, \"B\": \"2\"}}");

        assertThat(update)
                .isEqualTo(new PlainUpdate(
                        1381240987120L, Map.of("A", Decimal.parse("0.30000000000000000001"), "B", Decimal.of(2))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"A": 1}                             | needs 'values'
            {"values": {"A": NaN}}               | NaN
            {"values": {"A": 1e999999999}}       | the value of A
            {"values": {"A": [1]}}               | the value of A
            {"values": {"A": 1, "A": 2}}         | Duplicate
            {"values": {"": 1}}                  | name is empty
            {"values": {"A": 1}, "time": "noon"} | epoch milliseconds
            {"values": {"A": 1}} {}              | not JSON
            """)
    void aRefusalNamesItsCause(String body, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JsonBody.read(body))
                .withMessageContaining(cause);
    }
}
