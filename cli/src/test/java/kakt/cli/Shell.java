package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import kakt.format.Json;

/** Runs programs as a user would, with one environment. Their output goes to files in a folder. */
record Shell(Path folder, Map<String, String> environment) {
    static final Path ROOT =
            Path.of(System.getProperty("kakt.root")).toAbsolutePath().normalize();

    record Job(Process process, Path outFile, Path errFile) {
        String out() throws IOException {
            return Files.readString(outFile);
        }

        String err() throws IOException {
            return Files.readString(errFile);
        }

        int status() throws InterruptedException {
            if (!process.waitFor(10, TimeUnit.MINUTES)) {
                process.destroyForcibly();
            }
            return process.waitFor();
        }

        String succeeded() throws Exception {
            int status = status();
            assertThat(status).as(err()).isZero();
            return out();
        }
    }

    Job start(List<String> command) throws IOException {
        Path out = Files.createTempFile(folder, "job", ".out");
        Path err = Files.createTempFile(folder, "job", ".err");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().putAll(environment);
        return new Job(builder.start(), out, err);
    }

    Job kakt(Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(ROOT.resolve("kakt").toString()));
        for (Object argument : arguments) {
            command.add(argument.toString());
        }
        return start(command);
    }

    JsonNode json(Object... arguments) throws Exception {
        return Json.read(kakt(arguments).succeeded(), JsonNode.class);
    }

    Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "input", ".txt"), text);
    }
}
