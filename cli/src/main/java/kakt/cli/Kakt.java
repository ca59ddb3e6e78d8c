package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code kakt} command. An {@link IllegalArgumentException} is bad input and exits with 2; any other failure, with 1. */
@Command(
        name = "kakt",
        description = "Alerts when a total over many remote sources crosses a limit.",
        mixinStandardHelpOptions = true,
        versionProvider = Kakt.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = true)
public final class Kakt {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            ServeCommand.class,
            ApplyCommand.class,
            ImportCommand.class,
            DeleteCommand.class,
            SourceCommand.class,
            UserCommand.class,
            ReplayCommand.class,
            BacktestCommand.class,
            RaceCommand.class,
            AlertsCommand.class,
            StatusCommand.class,
            GetCommand.class,
            SilenceCommand.class,
            NotifyCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            BusesCommand.class,
            BenchCommand.class,
            CompletionCommand.class,
            CommandLine.HelpCommand.class);

    private static final List<Class<?>> NEED_THE_OTHERS =
            List.of(CompletionCommand.class, CommandLine.HelpCommand.class);

    private Kakt() {}

    public static void main(String[] args) {
        int status = run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
        // Java 17's HTTP client cannot be closed, and the JVM would wait 300 ms for its thread.
        Thread.currentThread().getThreadGroup().interrupt();
        System.exit(status);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine kakt = new CommandLine(new Kakt());
        commandsFor(args).forEach(kakt::addSubcommand);
        kakt.setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((failure, words) -> misused(failure, words.length == 0))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, err));
        try {
            return kakt.execute(args);
        } catch (OutOfMemoryError e) {
            err.println("kakt: out of memory; a trace is streamed only if its oldest row comes first");
            return ExitCode.SOFTWARE;
        }
    }

    /** Reading every command's options takes longer than most commands do. */
    private static List<Class<?>> commandsFor(String[] args) {
        for (Class<?> command : COMMANDS) {
            if (args.length > 0
                    && args[0].equals(command.getAnnotation(Command.class).name())
                    && !NEED_THE_OTHERS.contains(command)) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private static int misused(ParameterException failure, boolean bare) {
        CommandLine command = failure.getCommandLine();
        PrintWriter err = command.getErr();
        if (bare) {
            command.usage(err);
        } else {
            err.println("kakt: " + failure.getMessage());
            UnmatchedArgumentException.printSuggestions(failure, err);
            err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return ExitCode.USAGE;
    }

    private static int failed(Exception failure, PrintWriter err) {
        err.println("kakt: " + Output.printable(Objects.requireNonNullElse(failure.getMessage(), failure.toString())));
        return failure instanceof IllegalArgumentException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"kakt " + Kakt.class.getPackage().getImplementationVersion()};
        }
    }
}
