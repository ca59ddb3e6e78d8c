package kakt.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import kakt.jms.server.ServerHome;

/** What a server takes up at one moment. The heap is what a full collection leaves. */
record Vitals(long heapBytes, long threads, long databaseBytes, long brokerBytes) {
    static final long MEGABYTE = 1_000_000;

    /** The histogram of live objects stays in the shell's folder, to show what grew. */
    static Vitals of(ProcessHandle server, ServerHome home, Shell shell) throws Exception {
        List<String> histogram = jcmd(shell, server, "GC.class_histogram");
        String total = histogram.get(histogram.size() - 1);
        return new Vitals(
                Long.parseLong(total.substring(total.lastIndexOf(' ') + 1)),
                jcmd(shell, server, "Thread.print").stream()
                        .filter(line -> line.startsWith("\""))
                        .count(),
                Files.size(home.databaseFile()),
                size(home.databaseFile().resolveSibling("activemq").toFile()));
    }

    @Override
    public String toString() {
        return "heap %d MB, %d threads, database %d MB, broker %d MB"
                .formatted(heapBytes / MEGABYTE, threads, databaseBytes / MEGABYTE, brokerBytes / MEGABYTE);
    }

    private static List<String> jcmd(Shell shell, ProcessHandle server, String command) throws Exception {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return shell.start(List.of(jcmd, Long.toString(server.pid()), command))
                .succeeded()
                .lines()
                .toList();
    }

    /** The broker deletes files meanwhile, which this counts as empty. */
    private static long size(File file) {
        File[] within = file.listFiles();
        return within == null
                ? file.length()
                : Arrays.stream(within).mapToLong(Vitals::size).sum();
    }
}
