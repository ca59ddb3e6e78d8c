package kakt.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import kakt.format.Json;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command's results go: to standard output, as text or as JSON. Remarks go to standard error. */
final class Output {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    @Option(names = "--json", description = "Print only JSON.")
    boolean json;

    /** Prints the value as one line of JSON, or else the lines that tell of it. */
    void result(Object value, Supplier<List<String>> lines) {
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(Json.write(value));
        } else {
            lines.get().forEach(line -> out.println(printable(line)));
        }
    }

    void remark(String text) {
        command.commandLine().getErr().println(printable(text));
    }

    /** Keeps text from a file or a publisher from steering the terminal. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }
}
