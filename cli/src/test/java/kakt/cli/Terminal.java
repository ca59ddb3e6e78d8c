package kakt.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs the command in this process, and keeps what it prints. */
final class Terminal {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** Returns the exit status. */
    int kakt(String... words) {
        return Kakt.run(new PrintWriter(out), new PrintWriter(err), words);
    }

    /** Splits the line at its spaces, and puts the folder in the place of each {@code @}. */
    int kaktIn(Path folder, String line) {
        return kakt(Arrays.stream(line.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new));
    }

    String out() {
        return out.toString();
    }

    String err() {
        return err.toString();
    }
}
