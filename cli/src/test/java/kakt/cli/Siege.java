package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kakt.cli.server.Api;
import kakt.engine.alert.Alert;
import kakt.engine.query.Query;
import kakt.format.QueryFile;
import org.awaitility.core.ThrowingRunnable;

/** Keeps a server under load, kills what it is told to, and watches all three ways by which alerts leave. */
final class Siege implements AutoCloseable {
    interface Step {
        void take() throws Exception;
    }

    /** A process. It need not be ready when it has been launched. */
    record Victim(Step kill, Step launch) {}

    private static final List<String> SOURCES = List.of("ant", "bee", "cat", "dog");

    /** The last two hold only if values are taken from times that are seconds apart, as when a source is dead. */
    private static final String QUERIES = """
            queries:
              - {name: ant, items: [ant.wave], when: sum >= 1}
              - {name: bee, items: [bee.wave], when: sum < 0, clear: 2}
              - {name: cat, items: {cat.wave: 3, cat.drift: 0.1}, when: sum > 5}
              - {name: dog, items: [dog.wave], when: sum <= -2}
              - {name: waves, items: {ant.wave: 1, bee.wave: 2, cat.wave: -1, dog.wave: 1}, when: sum >= 3}
              - {name: drifts, items: [ant.drift, bee.drift, cat.drift, dog.drift], when: avg > 10, clear: 8}
              - {name: hidden, items: [bee.drift], when: sum > 90}
              - {name: patient, items: [ant.drift, dog.drift], when: sum > 0, for: 1s}
              - {name: peak, items: [bee.drift, cat.drift], when: max >= 50}
              - {name: most, items: [ant.wave, cat.wave, dog.wave], when: count(> 0) >= 2}
              - {name: clients-apart, items: {ant.ramp: 1, cat.ramp: -1}, when: sum > 3}
              - {name: kinds-apart, items: {cat.ramp: 1, bee.ramp: -1, ant.ramp: 1, dog.ramp: -1}, when: sum < -4}
            """;

    private final List<Query> queries = QueryFile.parse(QUERIES).queries();
    private final Webhook webhook = new Webhook();
    private final List<Alert> seen = new ArrayList<>();
    private final Served served;
    private final Api api;
    private final Path folder;
    private final Diary diary;
    private final Random random;
    private final long earlier;
    private final Subscriber subscriber;
    private final List<Feeders> feeders;

    Siege(Served served, Random random) throws Exception {
        this.served = served;
        this.random = random;
        api = served.api();
        folder = Files.createTempDirectory(served.shell.folder(), "siege");
        diary = new Diary(folder, SOURCES);
        served.apply(QUERIES + "notify: [{name: hook, webhook: '" + webhook.url() + "'}]\nsources: "
                + SOURCES.stream()
                        .map(name -> "{name: " + name + ", items: [" + name + ".wave, " + name + ".drift, " + name
                                + ".ramp], stale-after: 1h}")
                        .toList());
        earlier = api.lastSequence();
        subscriber = new Subscriber(served.target());
        long origin = System.currentTimeMillis();
        feeders = List.of(
                new Feeders(
                        served.target(), folder, origin, Map.of("ant", Feeder.Kind.CLIENT, "bee", Feeder.Kind.PLAIN)),
                new Feeders(
                        served.target(), folder, origin, Map.of("cat", Feeder.Kind.CLIENT, "dog", Feeder.Kind.BODIES)));
    }

    void begin() throws Exception {
        for (Feeders process : feeders) {
            process.launch();
        }
        awaitAlertsFromEverySource();
    }

    Victim aSource() {
        Feeders process = feeders.get(random.nextInt(feeders.size()));
        return new Victim(process::close, process::launch);
    }

    /**
     * Kills each victim while the one before it recovers. In every other round or so, the values stop moving just
     * before the kill or the restart, so that no later update can make up for one that was lost.
     */
    void round(List<Victim> victims) throws Exception {
        boolean calm = random.nextBoolean();
        boolean early = random.nextBoolean();
        Thread.sleep(random.nextInt(1500));
        for (int i = 0; i < victims.size(); i++) {
            if (calm && early) {
                hold();
            }
            Thread.sleep(random.nextInt(i == 0 ? 60 : 6000));
            if (i == 0) {
                readHistory();
            }
            victims.get(i).kill().take();
            Thread.sleep(random.nextInt(1500));
            if (calm) {
                hold();
            }
            victims.get(i).launch().take();
        }
        if (calm) {
            expectTheOraclesStates();
            Files.delete(folder.resolve(Feeder.HOLD));
        }
        awaitAlertsFromEverySource();
    }

    /** Stops the values, checks that every state is right and no alert is lost or changed, and returns figures. */
    String end() throws Exception {
        hold();
        expectTheOraclesStates();
        patiently(() -> {
            readHistory();
            assertThat(after(subscriber.firstHeard())).as("the topic").isEqualTo(seen);
            assertThat(after(webhook.firstHeard())).as("the webhook").isEqualTo(seen);
        });
        List<Alert> history = new ArrayList<>();
        api.alerts(earlier, history::add);
        assertThat(history)
                .as("the history, against what it was as the rounds went by")
                .isEqualTo(seen);
        assertThat(history).extracting(Alert::id).doesNotHaveDuplicates();
        assertThat(history.get(history.size() - 1).sequence() - history.get(0).sequence() + 1)
                .isEqualTo(history.size());
        return "%d updates, %d alerts, %d repeats under the same id at the webhook"
                .formatted(
                        diary.updates(),
                        history.size(),
                        webhook.heard().size() - webhook.firstHeard().size());
    }

    void expectNoneInventedOrRepeated() {
        assertThat(queries.stream().flatMap(query -> new Audit(query, diary).faults(seen).stream()))
                .isEmpty();
    }

    long alerts() throws IOException {
        readHistory();
        return seen.size();
    }

    @Override
    public void close() throws Exception {
        feeders.forEach(Feeders::close);
        try (webhook;
                subscriber) {
            served.apply("queries: []");
        }
    }

    private void hold() throws IOException {
        Files.writeString(folder.resolve(Feeder.HOLD), "");
    }

    private void expectTheOraclesStates() {
        patiently(() -> {
            diary.catchUp();
            JsonNode statuses = api.queries();
            readHistory();
            for (Query query : queries) {
                JsonNode status = statuses.valueStream()
                        .filter(any -> any.path("name").asText().equals(query.name()))
                        .findAny()
                        .orElseThrow();
                boolean firing = isFiring(query.name());
                assertThat(status.path("state").asText()).as("%s", status).isEqualTo(firing ? "firing" : "ok");
                assertThat(status.path("low").isNumber() || status.path("high").isNumber())
                        .as("%s", status)
                        .isTrue();
                assertThat(new Audit(query, diary).restsAt(firing))
                        .as("%s at %s", status, diary.latest())
                        .isTrue();
            }
        });
    }

    private boolean isFiring(String query) {
        return seen.stream().filter(alert -> alert.query().equals(query)).count() % 2 == 1;
    }

    /** Each source has a query of its own name. */
    private void awaitAlertsFromEverySource() {
        Instant from = Instant.now();
        patiently(() -> {
            readHistory();
            assertThat(seen.stream()
                            .filter(alert -> alert.time().isAfter(from))
                            .map(Alert::query)
                            .distinct())
                    .containsAll(SOURCES);
        });
    }

    private void readHistory() throws IOException {
        api.alerts(seen.isEmpty() ? earlier : seen.get(seen.size() - 1).sequence(), seen::add);
    }

    private List<Alert> after(List<Alert> alerts) {
        return alerts.stream().filter(alert -> alert.sequence() > earlier).toList();
    }

    private static void patiently(ThrowingRunnable assertion) {
        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(400))
                .atMost(Duration.ofMinutes(2))
                .ignoreExceptionsInstanceOf(IOException.class)
                .untilAsserted(assertion);
    }
}
