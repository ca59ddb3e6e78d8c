package kakt.jms.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartsTest {
    private static final Map<String, String> WHOLE = Map.of(
            "KAKT_DATABASE_URL", "postgresql://db/kakt",
            "KAKT_DATABASE_USER", "kakt",
            "KAKT_DATABASE_PASSWORD", "hush",
            "KAKT_BROKER_URL", "tcp://mq:61616",
            "KAKT_BROKER_USER", "kakt.server",
            "KAKT_BROKER_PASSWORD", "hush",
            "KAKT_OPERATOR_PASSWORD", "hush");

    @Test
    void anEmptyVariableCountsAsUnset() {
        assertThat(Parts.of(Map.of("KAKT_DATABASE_URL", " ", "KAKT_BROKER_URL", "")))
                .isEqualTo(Parts.EMBEDDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            postgres://db/kakt jdbc:postgresql://db/kakt
            jdbc:postgresql://a:1,b:2/kakt?sslmode=verify-full jdbc:postgresql://a:1,b:2/kakt?sslmode=verify-full
            """)
    void takesADatabaseUrlInAnyOfItsUsualSpellings(String given, String used) {
        assertThat(parts("KAKT_DATABASE_URL", given).databaseUrl()).isEqualTo(used);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            tcp://mq:1 tcp://mq:1
            tcp://mq:1?trustStorePassword=hu)sh;sslEnabled=true tcp://mq:1?sslEnabled=true
            (tcp://a:1,tcp://b:2)?sslEnabled=true&trustStorePassword=hush (tcp://a:1,tcp://b:2)?sslEnabled=true
            (tcp://a:1?keyStorePassword=hush,tcp://b:2?keyStorePassword=hush) (tcp://a:1,tcp://b:2)
            """)
    void sourcesAreToldOnlyWhereTheBrokerIsAndWhetherItSpeaksTls(String given, String told) {
        assertThat(parts("KAKT_BROKER_URL", given).brokerUrl()).isEqualTo(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            KAKT_DATABASE_URL postgresql://kakt:hush@db/kakt
            KAKT_DATABASE_URL postgresql://db/kakt?password=hush
            KAKT_DATABASE_URL postgresql://db/kakt?sslpassword=hush
            KAKT_DATABASE_URL jdbc:mysql://hush/kakt
            KAKT_DATABASE_URL postgresql://hush
            KAKT_DATABASE_USER ''
            KAKT_DATABASE_PASSWORD ${hush}
            KAKT_BROKER_URL hush:61616
            KAKT_BROKER_URL tcp://mq:1?password=hush
            KAKT_BROKER_PASSWORD ''
            KAKT_OPERATOR_PASSWORD ''
            """)
    void aWrongSettingIsNamedAndNotQuoted(String variable, String value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parts(variable, value))
                .withMessageContaining(variable)
                .withMessageNotContaining("hush");
    }

    private static Parts parts(String variable, String value) {
        Map<String, String> environment = new HashMap<>(WHOLE);
        environment.put(variable, value);
        return Parts.of(environment);
    }
}
