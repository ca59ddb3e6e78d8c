package kakt.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Alert;
import kakt.engine.query.Plan;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void aPlanComesBackAsItWent() {
        Plan plan = QueryFile.parse(QueryFileTest.WHOLE);
        assertThat(Json.read(Json.write(plan), Plan.class)).isEqualTo(plan);
        assertThat(Json.write(plan)).contains("\"threshold\":1000000", ":1.00000000000000000001");
    }

    @Test
    void anAlertHasALowerCaseStateAndMilliseconds() {
        BigDecimal small = new BigDecimal("0.00000001");
        Alert alert = new Alert(
                "id",
                "incident",
                1,
                "q",
                Alert.State.FIRING,
                Instant.parse("2013-10-08T14:03:07Z"),
                "sum > 0",
                small,
                null,
                BigDecimal.ZERO,
                Map.of("desk", "fx"),
                List.of(new Alert.Mover("a", small, small)),
                List.of(),
                List.of(),
                null);
        assertThat(Json.write(alert))
                .contains("\"state\":\"firing\"", "\"time\":\"2013-10-08T14:03:07.000Z\"", "\"low\":0.00000001");
        assertThat(Json.readList(Json.write(List.of(alert)), Alert.class)).containsExactly(alert);
    }

    @Test
    void refusesWhatIsNotJson() {
        assertThatThrownBy(() -> Json.read("{", Alert.class)).isInstanceOf(IllegalArgumentException.class);
    }
}
