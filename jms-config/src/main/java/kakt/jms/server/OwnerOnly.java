package kakt.jms.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/** Makes files and folders that no other user can read. */
final class OwnerOnly {
    private static final Set<PosixFilePermission> RIGHTS = PosixFilePermissions.fromString("rwx------");

    private OwnerOnly() {}

    /** Replaces the file at one stroke. */
    static void write(Path file, Map<String, String> entries) throws IOException {
        var properties = new Properties();
        properties.putAll(entries);
        // A temporary file is born readable by its owner alone.
        Path draft = Files.createTempFile(file.getParent(), "draft", null);
        try (var out = Files.newBufferedWriter(draft)) {
            properties.store(out, null);
        }
        Files.move(draft, file, ATOMIC_MOVE);
    }

    /** A folder that exists keeps its rights. */
    static void create(Path folder) throws IOException {
        if (isPosix(folder)) {
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(RIGHTS));
        } else {
            Files.createDirectories(folder);
        }
    }

    static void close(Path folder) throws IOException {
        if (isPosix(folder)) {
            Files.setPosixFilePermissions(folder, RIGHTS);
        }
    }

    private static boolean isPosix(Path folder) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
