package kakt.jms.server;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folder that holds a local server's data, logs and credentials, apart from the installation that a build
 * replaces.
 *
 * <pre>
 * operator.properties     the operator's credentials and the server's URLs
 * server/data             the database, the broker's journal and the sources' logins
 * server/log              server.log
 * server/configuration    copied from the installation at each start
 * </pre>
 */
public record ServerHome(Path folder) {
    /** It holds a dot, which no source's user name does. */
    public static final String OPERATOR = "kakt.operator";

    /** The system property that tells the running server its home. */
    public static final String PROPERTY = "kakt.home";

    /** What WildFly's own start script opens on Java 17. */
    private static final List<String> MODULE_OPTIONS = List.of(
            "--add-exports=java.desktop/sun.awt=ALL-UNNAMED",
            "--add-exports=java.naming/com.sun.jndi.ldap=ALL-UNNAMED",
            "--add-exports=java.naming/com.sun.jndi.url.ldap=ALL-UNNAMED",
            "--add-exports=java.naming/com.sun.jndi.url.ldaps=ALL-UNNAMED",
            "--add-exports=jdk.naming.dns/com.sun.jndi.dns=ALL-UNNAMED",
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
            "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
            "--add-opens=java.base/java.net=ALL-UNNAMED",
            "--add-opens=java.base/java.security=ALL-UNNAMED",
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "--add-opens=java.base/java.util.concurrent=ALL-UNNAMED",
            "--add-opens=java.management/javax.management=ALL-UNNAMED",
            "--add-opens=java.naming/javax.naming=ALL-UNNAMED");

    public ServerHome {
        folder = folder.toAbsolutePath().normalize();
    }

    /**
     * Makes the home ready for a start. Data and the operator's password stay as they are.
     *
     * @param installation the provisioned server, {@code ear/target/server}
     * @throws IOException with a message for the user, if a server is running here or a port is taken
     */
    public ServerAccess prepare(Path installation, Ports ports, Parts parts, Exposure exposure) throws IOException {
        requireStopped();
        ports.requireFree(exposure.address(), parts.brokerUrl() == null);
        OwnerOnly.create(folder);
        OwnerOnly.create(base());
        Files.deleteIfExists(lastWordsFile());
        refreshConfiguration(installation, ports, parts, exposure);
        String brokerUrl = Objects.requireNonNullElse(parts.brokerUrl(), exposure.brokerUrl(ports));
        return record(exposure.url(ports), brokerUrl, ports.management(), exposure.operatorPassword());
    }

    /**
     * How to reach the server that runs in this process. A stock WildFly starts without {@link #prepare} and names its
     * URLs in system properties, so its home is made ready here.
     */
    public ServerAccess open() throws IOException {
        String url = System.getProperty("kakt.url");
        if (url == null) {
            return access().orElseThrow(() -> new IOException(accessFile() + " is missing"));
        }
        OwnerOnly.create(base());
        OwnerOnly.close(folder);
        int management = Integer.getInteger("jboss.management.http.port", new Ports(0).management())
                + Integer.getInteger("jboss.socket.binding.port-offset", 0);
        return record(url, System.getProperty("kakt.broker.url", ""), management, Passwords.chosen(System.getenv()));
    }

    /** How to reach the server that was last prepared here, whether or not it runs now. */
    public Optional<ServerAccess> access() throws IOException {
        if (!Files.exists(accessFile())) {
            return Optional.empty();
        }
        var saved = new Properties();
        try (var in = Files.newBufferedReader(accessFile())) {
            saved.load(in);
        }
        return Optional.of(new ServerAccess(
                URI.create(required(saved, "url")),
                required(saved, "broker"),
                URI.create(required(saved, "readiness")),
                required(saved, "user"),
                required(saved, "password")));
    }

    /**
     * Starts the server's JVM with no script around it, so that signals reach it. It logs to {@link #log}, prints only
     * errors, and exits if it cannot boot. Call {@link #prepare} first.
     */
    public ProcessBuilder command(Path installation) {
        Path root = installation.toAbsolutePath();
        var words = new ArrayList<String>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(MODULE_OPTIONS);
        words.addAll(jvmOptions());
        words.addAll(List.of("-jar", root.resolve("jboss-modules.jar").toString()));
        words.addAll(List.of("-mp", root.resolve("modules").toString(), "org.jboss.as.standalone"));
        words.add("-Djboss.home.dir=" + root);
        words.addAll(configuration().arguments());
        return new ProcessBuilder(words);
    }

    /** The options that bind a WildFly to this home, then the user's, for a launcher with its own command line. */
    public List<String> jvmOptions() {
        Stream<String> chosen = Pattern.compile("\\s+")
                .splitAsStream(System.getenv().getOrDefault("KAKT_JAVA_OPTS", ""))
                .filter(option -> !option.isEmpty());
        return Stream.concat(ownOptions().stream(), chosen).toList();
    }

    private List<String> ownOptions() {
        return List.of(
                "-XX:+ExitOnOutOfMemoryError",
                "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true",
                "-Djava.net.preferIPv4Stack=true",
                "-Djboss.unsupported.fail-boot-on-runtime-failure=true",
                "-Djboss.server.base.dir=" + base(),
                "-Dorg.jboss.boot.log.file=" + log(),
                "-Dlogging.configuration=" + configuration().logging().toUri(),
                "-D" + PROPERTY + "=" + folder);
    }

    /** The file for WildFly's {@code --properties} argument. It keeps a secret off the command line. */
    public Path bootProperties() {
        return configuration().properties();
    }

    /** H2's, which a server on PostgreSQL does not have. */
    public Path databaseFile() {
        return data().resolve("kakt.mv.db");
    }

    public Path log() {
        return base().resolve("log").resolve("server.log");
    }

    /** The server's own certificate, if it has TLS. Commands on this machine trust it, and so need no CA. */
    public Optional<Path> certificate() {
        return Optional.of(configuration().folder().resolve(Exposure.CERTIFICATE_FILE))
                .filter(Files::exists);
    }

    /** The folder of the security realm that both broker and REST check. */
    public Path logins() {
        return data().resolve("logins");
    }

    private ServerAccess record(String url, String brokerUrl, int managementPort, Optional<String> chosenPassword)
            throws IOException {
        String password =
                chosenPassword.orElse(access().map(ServerAccess::password).orElseGet(Passwords::fresh));
        OwnerOnly.write(
                accessFile(),
                Map.of(
                        "url", url,
                        "broker", brokerUrl,
                        "readiness", "http://" + Ports.HOST + ":" + managementPort + "/health/ready",
                        "user", OPERATOR,
                        "password", password));
        return access().orElseThrow();
    }

    private void refreshConfiguration(Path installation, Ports ports, Parts parts, Exposure exposure)
            throws IOException {
        List<String> overlays = new ArrayList<>(parts.overlays());
        Map<String, String> properties = new HashMap<>(parts.bootProperties());
        overlays.addAll(exposure.overlays(parts.brokerUrl() == null));
        properties.putAll(exposure.install(configuration().folder()));
        properties.put("jboss.socket.binding.port-offset", Integer.toString(ports.offset()));
        // Artemis lets its cluster user do anything, and its stock password is public.
        properties.put("kakt.cluster.password", Passwords.fresh());
        configuration().refresh(installation, overlays, properties);
    }

    /** The running server calls this, and keeps the channel open for as long as it uses the home. */
    public FileChannel occupy() throws IOException {
        OwnerOnly.create(base());
        FileChannel file = FileChannel.open(lockFile(), CREATE, WRITE);
        if (file.tryLock() == null) {
            file.close();
            throw alreadyRunning();
        }
        return file;
    }

    /** Refuses H2 in a home whose server was last on PostgreSQL. */
    public void requireItsDatabase(Parts parts) throws IOException {
        configuration().requireStill(parts.overlays(), Parts.DATABASE_OVERLAY, Parts.DATABASE_URL);
    }

    /** A server of an earlier release holds only the lock on its database file. */
    private void requireStopped() throws IOException {
        for (Path lock : List.of(lockFile(), databaseFile())) {
            if (Files.exists(lock)) {
                try (var file = FileChannel.open(lock, WRITE)) {
                    if (file.tryLock() == null) {
                        throw alreadyRunning();
                    }
                }
            }
        }
    }

    private IOException alreadyRunning() {
        return new IOException("a server is already running in " + folder);
    }

    /** Where a server that cannot go on says why, for whoever started it. */
    public Path lastWordsFile() {
        return base().resolve("last-words.txt");
    }

    private Path lockFile() {
        return base().resolve("running.lock");
    }

    private String required(Properties saved, String key) throws IOException {
        String value = saved.getProperty(key, "");
        if (value.isBlank()) {
            throw new IOException(accessFile() + " has no " + key + "; delete it and start the server again");
        }
        return value;
    }

    public Path accessFile() {
        return folder.resolve("operator.properties");
    }

    private Path base() {
        return folder.resolve("server");
    }

    private Path data() {
        return base().resolve("data");
    }

    private BootFiles configuration() {
        return new BootFiles(base().resolve("configuration"));
    }
}
