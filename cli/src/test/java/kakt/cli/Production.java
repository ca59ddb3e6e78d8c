package kakt.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kakt.jms.server.NodeRole;
import kakt.jms.server.Passwords;
import org.awaitility.Awaitility;

/**
 * PostgreSQL, an external Artemis and two nodes, of which none is started yet. It takes the port offsets from the given
 * one to three above it. Everything's output stays under {@code target}.
 */
final class Production implements AutoCloseable {
    final Path folder;
    final Postgres database;
    final Artemis broker;
    final List<Served> nodes;
    final String operatorPassword = Passwords.fresh();

    Production(int portOffset) throws Exception {
        folder = Shell.ROOT.resolve("cli/target/production-" + System.currentTimeMillis());
        broker = new Artemis(folder.resolve("broker"), 61616 + portOffset + 2).fitForKakt();
        database = new Postgres(folder.resolve("database"), 61616 + portOffset + 3);
        nodes = List.of(
                new Served(folder.resolve("first"), portOffset, environment()),
                new Served(folder.resolve("second"), portOffset + 1, environment()));
    }

    Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>(database.environment("kakt"));
        variables.putAll(broker.environment());
        variables.put("KAKT_OPERATOR_PASSWORD", operatorPassword);
        return variables;
    }

    /** Starts whatever is not running, and waits until one node is active and the other stands by. */
    void start() throws IOException {
        broker.launch();
        database.start();
        for (Served node : nodes) {
            node.launch();
        }
        active();
        standby();
    }

    /** Waits until a node is ready. */
    Served active() {
        return await(NodeRole.ACTIVE);
    }

    Served standby() {
        return await(NodeRole.STANDBY);
    }

    @Override
    public void close() throws IOException {
        nodes.forEach(Served::kill);
        broker.close();
        database.close();
    }

    private Served await(NodeRole role) {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(250))
                .until(() -> nodes.stream().filter(node -> node.is(role)).findAny(), Optional::isPresent)
                .orElseThrow();
    }
}
