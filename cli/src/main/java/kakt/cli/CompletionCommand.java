package kakt.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Print tab completion for bash and zsh: source <(kakt completion)")
final class CompletionCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    @Override
    public void run() {
        CommandLine kakt = command.root().commandLine();
        kakt.getOut().println(AutoComplete.bash(kakt.getCommandName(), kakt));
    }
}
