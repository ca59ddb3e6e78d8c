package kakt.jms.server;

import java.nio.file.Path;

/** What a running server and whoever started it have agreed on. */
public final class ThisServer {
    /** The exit status that asks for another start, as it does of WildFly's own script. */
    public static final int START_AGAIN = 10;

    private ThisServer() {}

    public static ServerHome home() {
        return new ServerHome(Path.of(System.getProperty(ServerHome.PROPERTY)));
    }

    public static boolean hasOwnBroker() {
        return Boolean.parseBoolean(System.getProperty(Parts.OWN_BROKER, "true"));
    }
}
