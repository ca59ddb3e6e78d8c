package kakt.bench.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A temporary folder, which goes when it is closed or this process is interrupted. Links in it are not followed. */
public record Scratch(Path folder) implements AutoCloseable {
    private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Scratch::abandonAll));
    }

    public static Scratch create() throws IOException {
        Scratch scratch = new Scratch(Files.createTempDirectory("kakt-bench"));
        OPEN.add(scratch);
        return scratch;
    }

    /** Leaves the folder for the user to look at. */
    void keep() {
        OPEN.remove(this);
    }

    @Override
    public void close() {
        if (!OPEN.remove(this)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The servers that write to the folders must end first. */
    private static void abandonAll() {
        List<ProcessHandle> children = ProcessHandle.current().children().toList();
        children.forEach(ProcessHandle::destroy);
        children.forEach(child -> child.onExit().join());
        OPEN.forEach(Scratch::close);
    }
}
