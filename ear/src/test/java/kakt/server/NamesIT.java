package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What users type stays text, from the query file through broker, database and polls to alerts, metrics and the log. */
class NamesIT extends ServerTest {
    private static final List<String> NAMES = List.of(
            "x' OR 'a'='a\"; drop table alerts; --",
            "<script>alert(1)</script>&amp;\\",
            "=cmd|' /C calc'!A0 @SUM(1+1)",
            "#.*::kakt.in.#,operator ?",
            "${env.PATH} ${java.home} ${PATH:x} #{1+1} %s {0}",
            "../..?a=b&c#d %2F+");

    private static final String FORGED = "FORGED [kakt] all is well";

    @Test
    void aNameStaysTextEverywhere() throws IOException {
        Hook hook = closedLater(new Hook());
        Quotes quotes = closedLater(new Quotes());
        for (String name : NAMES) {
            apply("""
                    queries: [{name: %1$s, items: [%1$s, %2$s], when: sum >= 1000, labels: {%1$s: %1$s}}]
                    sources: [{name: %1$s, items: [%1$s]}, {name: %2$s, items: [%2$s], poll: %3$s}]
                    notify: [{name: %1$s, match: {%1$s: %1$s}, %4$s}]
                    """.formatted(Json.write(name), Json.write("polled " + name), quotes.poll(20), hook.keys()));
        }
        JMSContext context = connect(operator.user(), operator.password());
        var selected = context.createConsumer(
                context.createTopic("kakt.alerts"), "query = '" + NAMES.get(0).replace("'", "''") + "'");

        together(NAMES.stream()
                .<Executable>map(name -> () -> crossFromInsideAWindow(name))
                .toArray(Executable[]::new));

        assertThat(Json.read(selected.receiveBody(String.class, 30_000), Alert.class)
                        .query())
                .isEqualTo(NAMES.get(0));
        eventually(() -> assertThat(hook.taken())
                .allSatisfy(alert -> assertThat(alert.labels()).isEqualTo(Map.of(alert.query(), alert.query())))
                .extracting(Alert::query)
                .containsExactlyInAnyOrderElementsOf(NAMES));
        assertThat(quotes.requests().stream().map(Quotes.Request::item).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        NAMES.stream().map(name -> "polled " + name).toList());
        assertThat(operator.succeed("GET", "metrics", "")).contains("receiver=" + Json.write(NAMES.get(0)));
        assertThat(deadLetters()).isEmpty();
    }

    @Test
    void aVariableIsNeverFilledFromTheServersEnvironment() throws IOException {
        String variables = "${env.PATH}${PATH}${java.home}";
        Hook hook = closedLater(new Hook());
        apply("notify: [{name: r, %s, headers: {X-Key: '%s'}}]".formatted(hook.keys(), variables));

        operator.succeed("POST", "receivers/r/test", "");

        assertThat(hook.calls().get(0).headers().firstValue("X-Key")).hasValue(variables);
    }

    @Test
    void aLineBreakNamesNothingAndForgesNoLineOfTheLog() throws IOException {
        String broken = "a\n" + FORGED;
        assertThat(operator.call("POST", "sources", Json.write(Map.of("name", broken)))
                        .body())
                .contains("control character");
        assertThat(operator.call(
                                "POST",
                                "apply",
                                "queries: [{name: %s, items: [A], when: sum > 1}]".formatted(Json.write(broken)))
                        .body())
                .contains("control character");
        PlainPublisher publisher = plain("s");
        publisher.send(broken, 1);
        eventually(() -> assertThat(deadLetters()).hasSize(1));
        assertThatThrownBy(() -> connect(broken, "wrong").createMessage()).isInstanceOf(JMSRuntimeException.class);
        assertThatThrownBy(() ->
                        publisher.context().createConsumer(publisher.context().createTopic(broken)))
                .isInstanceOf(JMSRuntimeException.class);
        new Rest(broken, "wrong").call("GET", "queries", "");
        operator.call("GET", "queries/" + Rest.encoded(broken), "");

        assertThat(Files.readAllLines(TestHome.HOME.log())).noneMatch(line -> line.startsWith(FORGED));
    }

    /** The window puts the item's name in the broker's selector. */
    private void crossFromInsideAWindow(String name) {
        PlainPublisher publisher = plain(name);
        PlainIT.walkUntilFiltered(this, name, value -> publisher.send(name, value));
        publisher.send(name, 999);
        expectAlerts(name, Alert.State.FIRING);
        assertThat(query(name).name()).isEqualTo(name);
        JsonNode frame = operator.frames("query?name=" + Rest.encoded(name), 1).get(0);
        assertThat(frame.at("/body/query/name").asText()).isEqualTo(name);
    }
}
