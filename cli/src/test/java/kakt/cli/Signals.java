package kakt.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The signals that Java cannot send. A process that has gone is passed over. */
final class Signals {
    private Signals() {}

    static void freeze(List<ProcessHandle> processes) throws IOException, InterruptedException {
        send("STOP", processes);
    }

    static void thaw(List<ProcessHandle> processes) throws IOException, InterruptedException {
        send("CONT", processes);
    }

    private static void send(String signal, List<ProcessHandle> processes) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "kill -s \"$0\" \"$@\"", signal));
        processes.stream().filter(ProcessHandle::isAlive).forEach(process -> command.add("" + process.pid()));
        new ProcessBuilder(command).start().waitFor();
    }
}
