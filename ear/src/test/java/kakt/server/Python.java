package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import kakt.server.admin.Administration.Credentials;

/** A program in Debian's Python, which finds Kakt's module, its credentials and the server's ports in its environment. */
final class Python implements AutoCloseable {
    private static final String OBEY_EACH_LINE = """
            import os, sys, kakt
            source = kakt.Source(os.environ["KAKT_URL"], os.environ["KAKT_USER"], os.environ["KAKT_PASSWORD"])
            for line in sys.stdin:
                try:
                    exec(line)
                    print("done", flush=True)
                except Exception as failure:
                    print(repr(failure), flush=True)
            """;

    private final Process process;

    private Python(String program, Credentials source) throws IOException {
        var command = new ProcessBuilder("/usr/bin/python3", "-B", "-c", program)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment()
                .putAll(Map.of(
                        "PYTHONPATH", Path.of("../client/python").toString(),
                        "KAKT_URL", TestHome.access().url().toString(),
                        "KAKT_USER", source.user(),
                        "KAKT_PASSWORD", source.password()));
        process = command.start();
    }

    /** Opens a source, and then takes statements. */
    static Python source(Credentials source) throws IOException {
        return new Python(OBEY_EACH_LINE, source);
    }

    /** Runs the manual's example that has the words, on this server's ports, and returns its exit status. */
    static int runExample(String words, Credentials source) throws IOException {
        String example = Pattern.compile("(?s)```python\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/publishing.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(words))
                .findAny()
                .orElseThrow()
                .replace("61616", Integer.toString(TestHome.PORTS.broker()))
                .replace("http://127.0.0.1:8080", TestHome.access().url().toString());
        try (var python = new Python(example, source)) {
            return python.process
                    .onExit()
                    .orTimeout(30, TimeUnit.SECONDS)
                    .join()
                    .exitValue();
        }
    }

    /** Returns "done", or what the statement raised. */
    String attempt(String statement) throws IOException {
        process.outputWriter(UTF_8).append(statement).append('\n').flush();
        return process.inputReader(UTF_8).readLine();
    }

    void run(String statement) throws IOException {
        assertThat(attempt(statement)).isEqualTo("done");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
