package kakt.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.cli.server.Api;
import kakt.cli.server.Target;

/** One process of {@link Feeder}s. */
final class Feeders implements AutoCloseable {
    private final List<String> command = new ArrayList<>();
    private final Shell shell;
    private Shell.Job job;

    Feeders(Target target, Path folder, long originMillis, Map<String, Feeder.Kind> sources) throws IOException {
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx128m"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Feeder.class.getName()));
        command.addAll(List.of(folder.toString(), target.brokerUrl(), Long.toString(originMillis)));
        Map<String, String> passwords = new HashMap<>();
        for (String name : sources.keySet()) {
            command.addAll(List.of(name, sources.get(name).name()));
            passwords.put(
                    name, new Api(target).addSource(name, true).path("password").asText());
        }
        shell = new Shell(folder, passwords);
    }

    void launch() throws IOException {
        job = shell.start(command);
    }

    /** Sends {@code kill -9}. */
    @Override
    public void close() {
        if (job != null) {
            job.process().destroyForcibly().onExit().join();
        }
    }
}
