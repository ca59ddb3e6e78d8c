package kakt.cli.server;

import java.nio.file.Path;
import java.util.Optional;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerHome;

/** What the command takes from its environment. An empty variable counts as unset. */
public final class Environment {
    private Environment() {}

    public static ServerHome home() {
        return new ServerHome(Path.of(variable("KAKT_HOME").orElse(".kakt")));
    }

    /** The ports that the user chose, if any. */
    public static Optional<Ports> ports() {
        return variable("KAKT_PORT_OFFSET").map(offset -> {
            if (!offset.matches("-?\\d{1,9}")) {
                throw new IllegalArgumentException("KAKT_PORT_OFFSET must be a whole number, not '" + offset + "'");
            }
            return new Ports(Integer.parseInt(offset));
        });
    }

    /** The start script says so, as {@code System.console()} means different things in different JDKs. */
    public static boolean isTerminal() {
        return Boolean.getBoolean("kakt.terminal");
    }

    /** The provisioned server. The start script says where it is. */
    static Path installation() {
        return Path.of(System.getProperty("kakt.server", "ear/target/server"));
    }

    public static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
    }
}
