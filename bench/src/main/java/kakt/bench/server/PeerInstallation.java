package kakt.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Kakt's own WildFly and broker settings, with the peers deployed in Kakt's place. They get what XA needs, and a broker
 * that checks no passwords.
 */
public final class PeerInstallation {
    private static final String CONFIGURATION = "standalone/configuration";
    private static final Pattern LIBRARY = Pattern.compile(
            "(kakt-bench|esper|janino|commons-compiler|antlr4|jackson-(core|databind|annotations)).*\\.jar");
    private static final Pattern EDIT = Pattern.compile("(?ms)^@ (.*?)\\n(.*?)(?=^@ |\\z)");

    private PeerInstallation() {}

    public static Path create(Checkout checkout, Path folder) throws IOException {
        Path original = checkout.installation();
        for (String shared : List.of("jboss-modules.jar", "modules")) {
            Files.createSymbolicLink(folder.resolve(shared), original.resolve(shared));
        }
        Path configuration = Files.createDirectories(folder.resolve(CONFIGURATION));
        try (Stream<Path> files = Files.list(original.resolve(CONFIGURATION))) {
            for (Path file : files.toList()) {
                Files.copy(file, configuration.resolve(file.getFileName()));
            }
        }
        Path settings = configuration.resolve("standalone.xml");
        Files.writeString(settings, edited(Files.readString(settings)));
        assemble(folder.resolve("peers.war/WEB-INF"));
        return folder;
    }

    /** Each edit is a line with a pattern, and then what takes the place of its first match. */
    static String edited(String settings) throws IOException {
        String result = settings;
        for (Matcher edit = EDIT.matcher(resource("standalone.edits")); edit.find(); ) {
            Matcher place = Pattern.compile(edit.group(1), Pattern.DOTALL).matcher(result);
            if (!place.find()) {
                throw new IllegalStateException("standalone.xml no longer has " + edit.group(1));
            }
            result = place.replaceFirst(edit.group(2).strip());
        }
        return result;
    }

    private static void assemble(Path war) throws IOException {
        Path libraries = Files.createDirectories(war.resolve("lib"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry);
            if (LIBRARY.matcher(jar.getFileName().toString()).matches()) {
                Files.copy(jar, libraries.resolve(jar.getFileName()));
            }
        }
        Files.writeString(war.resolve("jboss-ejb3.xml"), resource("jboss-ejb3.xml"));
        Files.writeString(war.resolve("jboss-deployment-structure.xml"), resource("jboss-deployment-structure.xml"));
        Path units = Files.createDirectories(war.resolve("classes/META-INF"));
        Files.writeString(units.resolve("persistence.xml"), resource("persistence.xml"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(PeerInstallation.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
