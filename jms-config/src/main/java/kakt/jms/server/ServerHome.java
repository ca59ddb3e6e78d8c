package kakt.jms.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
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

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    private static final List<String> CONFIGURATION_FILES = List.of("standalone.xml", "logging.properties");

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
    public ServerAccess prepare(Path installation, Ports ports) throws IOException {
        requireStopped();
        ports.requireFree();
        createOwnerOnly(folder);
        createOwnerOnly(base());
        refreshConfiguration(installation, ports);
        String host = Ports.HOST + ":";
        return record("http://" + host + ports.http(), "tcp://" + host + ports.broker(), ports.management());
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
        createOwnerOnly(base());
        if (isPosix(folder)) {
            Files.setPosixFilePermissions(folder, OWNER_ONLY);
        }
        int management = Integer.getInteger("jboss.management.http.port", new Ports(0).management())
                + Integer.getInteger("jboss.socket.binding.port-offset", 0);
        return record(url, System.getProperty("kakt.broker.url", ""), management);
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
        words.add("--properties=" + bootProperties());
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
                "-Dlogging.configuration="
                        + configuration().resolve("logging.properties").toUri(),
                "-D" + PROPERTY + "=" + folder);
    }

    /** The file for WildFly's {@code --properties} argument. It keeps a secret off the command line. */
    public Path bootProperties() {
        return configuration().resolve("boot.properties");
    }

    public Path log() {
        return base().resolve("log").resolve("server.log");
    }

    /** The folder of the security realm that both broker and REST check. */
    public Path logins() {
        return data().resolve("logins");
    }

    private ServerAccess record(String url, String brokerUrl, int managementPort) throws IOException {
        String password = access().map(ServerAccess::password).orElseGet(Passwords::fresh);
        write(
                accessFile(),
                Map.of(
                        "url", url,
                        "broker", brokerUrl,
                        "readiness", "http://" + Ports.HOST + ":" + managementPort + "/health/ready",
                        "user", OPERATOR,
                        "password", password));
        return access().orElseThrow();
    }

    private void refreshConfiguration(Path installation, Ports ports) throws IOException {
        Files.createDirectories(configuration());
        for (String name : CONFIGURATION_FILES) {
            Path built = installation.resolve("standalone/configuration").resolve(name);
            Files.copy(built, configuration().resolve(name), REPLACE_EXISTING);
        }
        // Artemis lets its cluster user do anything, and its stock password is public.
        write(
                bootProperties(),
                Map.of(
                        "jboss.socket.binding.port-offset", Integer.toString(ports.offset()),
                        "kakt.cluster.password", Passwords.fresh()));
    }

    /** A running server holds the lock on its database file. */
    private void requireStopped() throws IOException {
        Path database = data().resolve("kakt.mv.db");
        if (!Files.exists(database)) {
            return;
        }
        try (var file = FileChannel.open(database, WRITE)) {
            if (file.tryLock() == null) {
                throw new IOException("a server is already running in " + folder);
            }
        }
    }

    private String required(Properties saved, String key) throws IOException {
        String value = saved.getProperty(key, "");
        if (value.isBlank()) {
            throw new IOException(accessFile() + " has no " + key + "; delete it and start the server again");
        }
        return value;
    }

    private void write(Path file, Map<String, String> entries) throws IOException {
        var properties = new Properties();
        properties.putAll(entries);
        // A temporary file is born readable by its owner alone.
        Path draft = Files.createTempFile(base(), "draft", null);
        try (var out = Files.newBufferedWriter(draft)) {
            properties.store(out, null);
        }
        Files.move(draft, file, ATOMIC_MOVE);
    }

    private static void createOwnerOnly(Path folder) throws IOException {
        if (isPosix(folder)) {
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            Files.createDirectories(folder);
        }
    }

    private static boolean isPosix(Path folder) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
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

    private Path configuration() {
        return base().resolve("configuration");
    }
}
