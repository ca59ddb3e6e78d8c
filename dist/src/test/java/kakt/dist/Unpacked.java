package kakt.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The archive, unpacked far from the checkout, on a machine that has a JDK and a shell but no Maven. */
record Unpacked(Path folder, Path root) {

    private static final List<String> SHELL_TOOLS = List.of("sh", "dirname");

    static Unpacked in(Path folder) throws IOException, InterruptedException {
        Path place = Files.createDirectory(folder.resolve("with a space"));
        succeed(new ProcessBuilder("tar", "xzf", System.getProperty("kakt.archive")).directory(place.toFile()), folder);
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : SHELL_TOOLS) {
            Files.createSymbolicLink(tools.resolve(tool), onPath(tool));
        }
        try (Stream<Path> unpacked = Files.list(place)) {
            return new Unpacked(folder, unpacked.findAny().orElseThrow());
        }
    }

    /** Runs the command with only these variables and the JVM options set, and returns its standard output. */
    String kakt(Map<String, String> variables, String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(root.resolve("kakt").toString()));
        words.addAll(List.of(arguments));
        var command = new ProcessBuilder(words).directory(folder.toFile());
        command.environment().keySet().retainAll(List.of("KAKT_JAVA_OPTS", "KAKT_CLI_JAVA_OPTS"));
        command.environment().put("PATH", folder.resolve("tools").toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().putAll(variables);
        return succeed(command, folder);
    }

    static String succeed(ProcessBuilder command, Path scratch) throws IOException, InterruptedException {
        Path out = Files.createTempFile(scratch, "out", null);
        Path err = Files.createTempFile(scratch, "err", null);
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
            stop(process);
        }
        assertThat(process.exitValue())
                .as("%s%n%s%s", command.command(), Files.readString(out), Files.readString(err))
                .isZero();
        return Files.readString(out);
    }

    static void stop(Process process) {
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private static Path onPath(String tool) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(entry -> Path.of(entry, tool))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow();
    }
}
