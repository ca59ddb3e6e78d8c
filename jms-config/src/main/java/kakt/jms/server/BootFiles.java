package kakt.jms.server;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A home's configuration folder, which is written afresh for each start. It holds the overlays of standalone.xml that
 * this start needs, and no others.
 */
record BootFiles(Path folder) {
    private static final List<String> ALWAYS = List.of("standalone.xml", "logging.properties");
    private static final String OVERLAY = ".yaml";

    void refresh(Path installation, List<String> overlays, Map<String, String> properties) throws IOException {
        requireStill(overlays, Parts.DATABASE_OVERLAY, Parts.DATABASE_URL);
        requireStill(overlays, Parts.BROKER_OVERLAY, Parts.BROKER_URL);
        Files.createDirectories(folder);
        List<Path> wanted = overlays.stream().map(this::overlay).toList();
        for (Path file : overlays()) {
            if (!wanted.contains(file)) {
                Files.delete(file);
            }
        }
        Path built = installation.resolve("standalone/configuration");
        for (Path file : Stream.concat(ALWAYS.stream().map(folder::resolve), wanted.stream())
                .toList()) {
            Files.copy(built.resolve(file.getFileName()), file, REPLACE_EXISTING);
        }
        OwnerOnly.write(properties(), properties);
    }

    /** What WildFly is started with. It applies the overlays in the order of their names. */
    List<String> arguments() {
        List<String> words = new ArrayList<>(List.of("--properties=" + properties()));
        List<String> names =
                overlays().stream().map(file -> file.getFileName().toString()).toList();
        if (!names.isEmpty()) {
            words.add("--yaml=" + String.join(File.pathSeparator, names));
        }
        return words;
    }

    Path properties() {
        return folder.resolve("boot.properties");
    }

    Path logging() {
        return folder.resolve("logging.properties");
    }

    /** A forgotten variable would otherwise start a server that looks well and watches nothing. */
    void requireStill(List<String> overlays, String name, String variable) throws IOException {
        if (!overlays.contains(name) && Files.exists(overlay(name))) {
            throw new IOException("this home was last started with " + variable + "; set it again, or delete "
                    + overlay(name) + " to do without");
        }
    }

    private Path overlay(String name) {
        return folder.resolve(name + OVERLAY);
    }

    private List<Path> overlays() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(OVERLAY))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
