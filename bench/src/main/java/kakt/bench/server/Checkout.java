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

    /** The start script, which finds nothing to build. */
    public ProcessBuilder script(String... arguments) {
        return command(List.of(root.resolve("kakt").toString()), arguments);
    }

    /** What the script runs, but for another installation. */
    ProcessBuilder kakt(Path installation, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = root.resolve("cli/target/kakt.jar").toString();
        return command(List.of(java, "-XX:+UseSerialGC", "-Dkakt.server=" + installation, "-jar", jar), arguments);
    }

    /** It has none of the settings of the user's own server, or it might use that one's database. */
    private static ProcessBuilder command(List<String> program, String... arguments) {
        List<String> words = new ArrayList<>(program);
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().keySet().removeIf(name -> name.startsWith("KAKT_") && !name.endsWith("JAVA_OPTS"));
        return command;
    }
}
