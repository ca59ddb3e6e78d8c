package kakt.cli;

import static kakt.cli.Served.eventually;
import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import kakt.jms.server.NodeRole;
import kakt.jms.server.Passwords;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Each part by itself, and each way to set one up wrongly. Every case starts a server. */
@EnabledIfSystemProperty(named = "kakt.peers", matches = "true")
@EnabledIfSystemProperty(named = "kakt.slow", matches = "true")
class ExternalPartsIT {
    private static final int OFFSET = Served.PORT_OFFSET + 20;
    private static final String QUERY = "queries: [{name: q, items: [\"é€😀\"], when: sum >= 10}]";
    private static final String LATER_MIGRATION = """
            insert into flyway_schema_history
            values (999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'kakt', now(), 0, true)""";

    private final Path folder = Shell.ROOT.resolve("cli/target/parts-" + System.currentTimeMillis());
    private final Deque<AutoCloseable> started = new ArrayDeque<>();

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable part : started) {
            part.close();
        }
    }

    @Test
    void postgresServesTheEmbeddedBrokerAndMayHang() throws Exception {
        Postgres database = closedLater(new Postgres(folder.resolve("database"), 61616 + OFFSET + 3));
        Served served = node("home", 0, database.environment("kakt"));
        served.start();
        served.apply(QUERY);
        try (Source source = served.connect("s")) {
            source.update("é€😀", 1);
            served.awaitState("q", "ok");
            database.freeze();
            source.update("é€😀", 11);
            assertThatThrownBy(() -> served.alerts("q")).hasMessageContaining("the database failed");
            database.thaw();
            served.awaitState("q", "firing");
        }
        assertThat(served.alerts("q")).extracting(Alert::state).containsExactly(FIRING);
        served.close();

        assertThat(refusal(Map.of())).contains("last started with KAKT_DATABASE_URL");
        database.createDatabase("other");
        assertThat(refusal(database.environment("other"))).contains("the database is new");
        assertThat(refusal(with(database.environment("kakt"), "KAKT_DATABASE_PASSWORD", "mistyped")))
                .contains("password authentication failed")
                .doesNotContain("mistyped");
        database.sql("kakt", LATER_MIGRATION);
        assertThat(refusal(database.environment("kakt"))).contains("later release");
    }

    @Test
    void eachThingThatABrokerLacksIsNamed() throws Exception {
        Artemis broker = closedLater(new Artemis(folder.resolve("broker"), 61616 + OFFSET + 2));
        Map<String, String> settings = settings(broker);
        broker.start();
        assertThat(refusal(with(settings, "KAKT_BROKER_PASSWORD", "mistyped"))).contains("KAKT_BROKER_PASSWORD");
        assertThat(refusal(with(settings, "KAKT_ALLOWED_HOSTS", "10.0.0.0/33"))).contains("KAKT_ALLOWED_HOSTS");
        assertThat(refusal(settings)).contains("clusterPassword");

        broker.kill();
        broker.lockClusterUser();
        broker.start();
        assertThat(refusal(settings)).contains("login.config");

        broker.kill();
        broker.copyConfiguration();
        broker.start();
        assertThat(refusal(settings)).contains("kakt-broker.jar");
    }

    @Test
    void aBrokerThatSpeaksTlsAndThenAnEmptyOneServeTheSameLogins() throws Exception {
        String storePassword = Passwords.fresh();
        Path store = Files.createDirectories(folder).resolve("broker.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        new Shell(folder, Map.of())
                .start(List.of(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=broker",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        store.toString(),
                        "-storepass",
                        storePassword))
                .succeeded();
        Artemis broker = closedLater(new Artemis(folder.resolve("broker"), 61616 + OFFSET + 2).fitForKakt());
        String tls = "?sslEnabled=true;keyStorePath=" + store + ";keyStorePassword=" + storePassword + ";";
        broker.edit("broker.xml", xml -> xml.replace(broker.url() + "?", broker.url() + tls));
        String url = broker.url() + "?sslEnabled=true&trustStorePath=" + store + "&trustStorePassword=" + storePassword;
        Served served = node("home", 0, with(settings(broker), "KAKT_BROKER_URL", url));
        broker.launch();
        served.start();
        served.apply(QUERY);
        assertThat(served.api().addSource("s", false).path("url").asText())
                .isEqualTo(broker.url() + "?sslEnabled=true");
        try (Source source = Source.connect(url, "s", served.password("s"))) {
            source.update("é€😀", 11);
            served.awaitState("q", "firing");

            broker.kill();
            Files.move(broker.instance.resolve("data"), folder.resolve("lost"));
            broker.copyConfiguration();
            source.update("é€😀", 1);
            broker.start();
            eventually(source::isConnected);
            served.awaitState("q", "ok");
        }
        assertThat(served.serve().out() + Files.readString(folder.resolve("home/home/server/log/server.log")))
                .doesNotContain(storePassword);
    }

    @Test
    void aQuerySpansAServerOnAnExternalBrokerAndOneOnItsOwn() throws Exception {
        Artemis broker = closedLater(new Artemis(folder.resolve("broker"), 61616 + OFFSET + 2).fitForKakt());
        Served near = node("near", 0, settings(broker));
        Served far = node("far", 1, Map.of());
        broker.launch();
        far.launch();
        near.start();
        far.start();
        String hubs =
                """
                hubs:
                  secret: %s
                  sites: [{name: near, items: [A], broker: "%s"}, {name: far, items: [B], broker: "%s"}]
                  routes: [{name: out, stops: [near, far]}, {name: back, stops: [far, near]}]
                """.formatted(Passwords.fresh(), broker.url(), far.target().brokerUrl());
        far.apply(hubs);
        near.apply(hubs + "queries: [{name: total, items: [A, B], when: sum >= 100}]");
        try (Source a = near.connect("a");
                Source b = far.connect("b")) {
            a.update("A", 10);
            b.update("B", 95);
            near.awaitState("total", "firing");

            broker.kill();
            b.update("B", 5);
            broker.start();
            near.awaitState("total", "ok");
        }
    }

    @Test
    void aNodeThatAloneLosesTheDatabaseGivesWayAndNoStandbyTakesOverANewerSchema() throws Exception {
        Production production = closedLater(new Production(OFFSET));
        Postgres database = production.database;
        database.sql("kakt", "create user apart password 'apart' in role kakt; alter user apart set role kakt");
        Map<String, String> apart = with(production.environment(), "KAKT_DATABASE_USER", "apart");
        Served first = node("first", 0, with(apart, "KAKT_DATABASE_PASSWORD", "apart"));
        Served second = production.nodes.get(1);
        production.broker.launch();
        first.start();
        second.launch();
        first.apply(QUERY);
        production.standby();
        try (Source source = first.connect("s")) {
            database.sql("kakt", """
                    alter user apart nologin;
                    select pg_terminate_backend(pid) from pg_stat_activity where usename = 'apart'""");
            source.update("é€😀", 11);
            second.awaitState("q", "firing");
        }
        database.sql("kakt", "alter user apart login");
        eventually(() -> first.is(NodeRole.STANDBY));
        assertThat(second.alerts("q")).extracting(Alert::state).containsExactly(FIRING);

        database.sql("kakt", LATER_MIGRATION);
        second.kill();
        assertThat(lastWords(first)).contains("later release");
    }

    private String refusal(Map<String, String> settings) throws Exception {
        Served served = node("home", 0, settings);
        served.launch();
        return lastWords(served);
    }

    private static String lastWords(Served served) throws Exception {
        eventually(() -> !served.serve().process().isAlive());
        assertThat(served.serve().status()).isNotZero();
        return served.serve().err();
    }

    private Served node(String name, int place, Map<String, String> settings) {
        var served = new Served(folder.resolve(name), OFFSET + place, settings);
        started.push(served::kill);
        return served;
    }

    private <T extends AutoCloseable> T closedLater(T part) {
        started.push(part);
        return part;
    }

    private static Map<String, String> settings(Artemis broker) {
        return with(broker.environment(), "KAKT_OPERATOR_PASSWORD", Passwords.fresh());
    }

    private static Map<String, String> with(Map<String, String> settings, String name, String value) {
        Map<String, String> changed = new HashMap<>(settings);
        changed.put(name, value);
        return changed;
    }
}
