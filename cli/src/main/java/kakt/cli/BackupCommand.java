package kakt.cli;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import kakt.cli.server.Environment;
import kakt.cli.server.IdleDatabase;
import kakt.database.Backup;
import kakt.database.BackupFile;
import kakt.format.Json;
import kakt.jms.server.ServerHome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Save all that the server's database holds, secrets included, in one file.")
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A new file, which only you will be able to read.")
    Path file = Path.of("");

    @Option(names = "--stopped", description = "Read the database of the stopped server in KAKT_HOME.")
    boolean stopped;

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    interface Filler {
        void fill(Path draft) throws IOException, SQLException;
    }

    @Override
    public Integer call() throws IOException, SQLException {
        if (stopped && server.url != null) {
            throw new IllegalArgumentException("--stopped reads the database itself; give it no --url");
        }
        BackupFile.Contents contents =
                save(file, stopped ? this::readDatabase : draft -> server.api().download("backup", draft));
        output.result(contents, () -> List.of("saved " + describe(contents) + " in " + file));
        return 0;
    }

    /** The file appears only once it is whole, checked and on disk. */
    static BackupFile.Contents save(Path file, Filler filler) throws IOException, SQLException {
        if (Files.exists(file)) {
            throw new IllegalArgumentException(file + " exists already");
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IllegalArgumentException(folder + " is not a folder that you can write to");
        }
        // A temporary file is born readable by its owner alone.
        Path draft = Files.createTempFile(folder, ".kakt-backup", null);
        draft.toFile().deleteOnExit();
        filler.fill(draft);
        BackupFile.Contents contents = checked(draft);
        try (FileChannel written = FileChannel.open(draft, WRITE)) {
            written.force(true);
        }
        Files.move(draft, file);
        return contents;
    }

    static String describe(BackupFile.Contents contents) {
        long queries = contents.rows().getOrDefault("queries", 0L);
        return (queries == 1 ? "1 query" : queries + " queries") + ", "
                + Text.count(contents.rows().getOrDefault("sources", 0L), "source") + " and "
                + Text.count(contents.rows().getOrDefault("alerts", 0L), "alert") + " as of "
                + Json.time(contents.manifest().takenAt());
    }

    private static BackupFile.Contents checked(Path draft) throws IOException {
        try {
            return new BackupFile(draft).check();
        } catch (IllegalArgumentException e) {
            throw new IOException("nothing was saved, as " + e.getMessage() + "; see the server's log", e);
        }
    }

    private void readDatabase(Path draft) throws IOException, SQLException {
        ServerHome home = Environment.home();
        if (!IdleDatabase.exists(home)) {
            throw new IOException("no server has run in " + home.folder());
        }
        try (IdleDatabase database = IdleDatabase.open(home)) {
            Backup.write(database.source(), Instant.now(), Files.newOutputStream(draft));
        }
    }
}
