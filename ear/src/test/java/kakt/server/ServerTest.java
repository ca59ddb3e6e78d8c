package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertAll;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import kakt.client.Source;
import kakt.engine.Outcome;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.status.QueryStatus;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import kakt.jms.Destinations;
import kakt.server.admin.Administration.Credentials;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;
import org.jboss.arquillian.container.test.api.ContainerController;
import org.jboss.arquillian.container.test.api.RunAsClient;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.function.Executable;

/** A test against the provisioned server, which all tests share. Each starts with no query and no source. */
@ExtendWith({TestHome.class, ArquillianExtension.class})
@RunAsClient
abstract class ServerTest {
    static final String CONTAINER = "kakt";
    static final AtomicInteger PROVOKED_FAILURES = new AtomicInteger();

    final Rest operator = new Rest(TestHome.access().user(), TestHome.access().password());

    @ArquillianResource
    ContainerController controller;

    private final Deque<AutoCloseable> opened = new ConcurrentLinkedDeque<>();
    private long earlierAlerts;
    private int earlierDeadLetters;

    @BeforeEach
    void begin() {
        start();
        earlierAlerts = operator.list("alerts?limit=10000", Alert.class).stream()
                .mapToLong(Alert::sequence)
                .max()
                .orElse(0);
        earlierDeadLetters = operator.list("dead-letters", JsonNode.class).size();
    }

    @AfterEach
    void forgetEverything() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        for (String collection : List.of("receivers", "queries", "sources", "users")) {
            for (JsonNode member : operator.list(collection, JsonNode.class)) {
                operator.succeed(
                        "DELETE",
                        collection + "/" + Rest.encoded(member.get("name").asText()),
                        "");
            }
        }
        assertThat(Files.readAllLines(TestHome.HOME.log()))
                .filteredOn(line -> line.contains("The aggregator failed"))
                .as("failures in the server's log")
                .hasSizeLessThanOrEqualTo(PROVOKED_FAILURES.get());
    }

    void start() {
        if (!controller.isStarted(CONTAINER)) {
            controller.start(CONTAINER);
            eventually(() -> assertThat(
                            Rest.send(HttpRequest.newBuilder(TestHome.access().readinessUrl()))
                                    .statusCode())
                    .isEqualTo(200));
        }
    }

    /** Ends the server as {@code kill -9} does. */
    void kill() {
        String home = TestHome.HOME.folder().toString();
        ProcessHandle server = ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(home))
                .findAny()
                .orElseThrow();
        server.destroyForcibly();
        server.onExit().join();
        controller.stop(CONTAINER);
    }

    <T extends AutoCloseable> T closedLater(T resource) {
        opened.push(resource);
        return resource;
    }

    List<Outcome.Difference> apply(String file) {
        return Json.readList(operator.succeed("POST", "apply", file), Outcome.Difference.class);
    }

    Credentials addSource(String name) {
        return Json.read(operator.succeed("POST", "sources", Json.write(Map.of("name", name))), Credentials.class);
    }

    Rest addUser(String name, String role) {
        String issued = operator.succeed("POST", "users", Json.write(Map.of("name", name, "role", role)));
        return new Rest(name, Json.read(issued, JsonNode.class).get("password").asText());
    }

    JMSContext connect(String user, String password) {
        var factory =
                closedLater(new ActiveMQConnectionFactory(TestHome.access().brokerUrl()));
        return closedLater(factory.createContext(user, password));
    }

    JMSContext connect(Credentials source) {
        return connect(source.user(), source.password());
    }

    JMSConsumer alertTopic() {
        JMSContext context = connect(operator.user(), operator.password());
        return context.createConsumer(context.createTopic(Destinations.ALERTS));
    }

    PlainPublisher plain(String source) {
        Credentials credentials = addSource(source);
        return new PlainPublisher(connect(credentials), credentials.queue());
    }

    Source client(String source) {
        Credentials credentials = addSource(source);
        return closedLater(Source.connect(credentials.url(), source, credentials.password()));
    }

    Publisher publisher(Publisher.Kind kind, String source) {
        return kind == Publisher.Kind.PLAIN ? plain(source) : Publisher.of(client(source));
    }

    QueryStatus query(String name) {
        return operator.one("queries", name, QueryStatus.class);
    }

    SourceStatus source(String name) {
        return operator.one("sources", name, SourceStatus.class);
    }

    /** Those of this test. */
    List<Alert> alerts() {
        return operator.list("alerts?after=" + earlierAlerts, Alert.class);
    }

    List<JsonNode> deadLetters() {
        return operator.list("dead-letters", JsonNode.class).stream()
                .skip(earlierDeadLetters)
                .toList();
    }

    /** Waits until the test's alerts are exactly these, and returns them. */
    List<Alert> expectAlerts(Alert.State... states) {
        eventually(() -> assertThat(alerts()).extracting(Alert::state).containsExactly(states));
        return alerts();
    }

    /** The same for one query, whatever the others do. */
    List<Alert> expectAlerts(String query, Alert.State... states) {
        eventually(() -> assertThat(alerts(query)).extracting(Alert::state).containsExactly(states));
        return alerts(query);
    }

    List<Alert> alerts(String query) {
        return alerts().stream().filter(alert -> alert.query().equals(query)).toList();
    }

    /** Runs stories that mostly wait, all at once. They must share no query, source or item. */
    static void together(Executable... stories) {
        List<FutureTask<Throwable>> running = Stream.of(stories)
                .map(story -> new FutureTask<>(() -> catchThrowable(story::execute)))
                .toList();
        running.forEach(task -> new Thread(task).start());
        assertAll(running.stream().map(task -> () -> {
            if (task.get() != null) {
                throw task.get();
            }
        }));
    }

    /** The alerts are exactly these, and stay so for longer than one is ever held back here. */
    void expectNoMoreAlertsThan(Alert.State... states) {
        patiently().during(Duration.ofMillis(1500)).untilAsserted(() -> expectAlerts(states));
    }

    void expectPhase(String query, Phase phase) {
        eventually(() -> assertThat(query(query).state()).isEqualTo(phase));
    }

    static void eventually(ThrowingRunnable assertion) {
        patiently().untilAsserted(assertion);
    }

    private static ConditionFactory patiently() {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(30));
    }
}
