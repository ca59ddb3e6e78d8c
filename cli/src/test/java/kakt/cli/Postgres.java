package kakt.cli;

import static kakt.cli.Served.eventually;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kakt.jms.server.Passwords;

/** A cluster of Debian's PostgreSQL, on loopback, whose user {@code kakt} owns the database {@code kakt}. */
final class Postgres implements AutoCloseable {
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    /** It has what a shell, a URL or an expression would trip over. */
    final String password = "$$ &:/?" + Passwords.fresh();

    private final Shell shell;
    private final int port;
    private final Path programs = newestPrograms();

    /** Not under {@code target}, which the user postgres may be unable to reach. */
    private final Path folder = Files.createTempDirectory("kakt-postgres");

    private Process server;

    Postgres(Path logs, int port) throws Exception {
        this.port = port;
        shell = new Shell(Files.createDirectories(logs), Map.of());
        if (IS_ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        run(
                        "initdb",
                        "-D",
                        data(),
                        "-U",
                        "postgres",
                        "-E",
                        "UTF8",
                        "--locale=C",
                        "--no-sync",
                        "-A",
                        "scram-sha-256",
                        "--auth-local=trust",
                        "--pwfile=" + Files.writeString(folder.resolve("pw"), Passwords.fresh()))
                .succeeded();
        start();
        sql("postgres", "create user kakt password '" + password + "'");
        createDatabase("kakt");
    }

    void createDatabase(String name) throws Exception {
        sql("postgres", "create database " + name + " owner kakt");
    }

    /** What {@code kakt serve} needs to use one of its databases. */
    Map<String, String> environment(String database) {
        return Map.of(
                "KAKT_DATABASE_URL",
                "postgresql://127.0.0.1:" + port + "/" + database,
                "KAKT_DATABASE_USER",
                "kakt",
                "KAKT_DATABASE_PASSWORD",
                password);
    }

    /** Does nothing if it is running. */
    void start() throws IOException {
        if (server == null || !server.isAlive()) {
            server = run("postgres", "-D", data(), "-h", "127.0.0.1", "-p", "" + port, "-k", folder.toString())
                    .process();
            eventually(() ->
                    run("pg_isready", "-h", folder.toString(), "-p", "" + port).status() == 0);
        }
    }

    /** Sends {@code kill -9} to all its processes. */
    void kill() throws Exception {
        List<ProcessHandle> all = freeze();
        all.forEach(ProcessHandle::destroyForcibly);
        server.waitFor();
        eventually(() -> all.stream().allMatch(each -> each.info().command().isEmpty()));
    }

    /** Returns the processes that it stopped. The postmaster is first, so that it starts no more. */
    List<ProcessHandle> freeze() throws Exception {
        Signals.freeze(List.of(server.toHandle()));
        List<ProcessHandle> all = processes();
        Signals.freeze(all);
        return all;
    }

    void thaw() throws Exception {
        Signals.thaw(processes());
    }

    /** Runs a statement as the superuser, and returns its rows with a bar between columns. */
    String sql(String database, String statement) throws Exception {
        Shell.Job psql = psql(database);
        try (Writer input = psql.process().outputWriter()) {
            input.write(statement);
        }
        return psql.succeeded().strip();
    }

    /** A session that reads its standard input. */
    Shell.Job psql(String database) throws IOException {
        return run(
                "psql",
                "-XqAt",
                "-v",
                "ON_ERROR_STOP=1",
                "-h",
                folder.toString(),
                "-p",
                "" + port,
                "-U",
                "postgres",
                database);
    }

    @Override
    public void close() throws IOException {
        try {
            if (server.isAlive()) {
                thaw();
                run("pg_ctl", "stop", "-D", data(), "-m", "immediate").succeeded();
            }
        } catch (Exception e) {
            throw new IOException(e);
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private List<ProcessHandle> processes() {
        return Stream.concat(Stream.of(server.toHandle()), server.descendants()).toList();
    }

    private String data() {
        return folder.resolve("data").toString();
    }

    /** PostgreSQL will not run as root. */
    private Shell.Job run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("env", "-C", folder.toString()));
        if (IS_ROOT) {
            command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"));
        }
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        return shell.start(command);
    }

    private static Path newestPrograms() throws IOException {
        try (Stream<Path> versions = Files.list(Path.of("/usr/lib/postgresql"))) {
            return versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.exists(bin.resolve("postgres")))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
        }
    }
}
