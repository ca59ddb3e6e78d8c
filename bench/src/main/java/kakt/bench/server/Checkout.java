package kakt.bench.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built project, which is used as its start script would use it. */
public record Checkout(Path root) {
    public static Checkout current() {
        return new Checkout(Path.of(System.getProperty("kakt.root", ".")).toAbsolutePath());
    }

    public Path installation() {
        return root.resolve("ear/target/server");
    }

    /** The command, with none of the settings that the user's own server may have in the environment. */
    public ProcessBuilder kakt(Path installation, String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Dkakt.server=" + installation,
                "-jar",
                root.resolve("cli/target/kakt.jar").toString()));
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().keySet().removeIf(name -> name.startsWith("KAKT_") && !name.equals("KAKT_JAVA_OPTS"));
        return command;
    }
}
