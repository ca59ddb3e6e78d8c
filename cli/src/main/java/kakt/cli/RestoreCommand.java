package kakt.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import javax.sql.DataSource;
import kakt.cli.server.Environment;
import kakt.cli.server.IdleDatabase;
import kakt.database.Backup;
import kakt.database.BackupFile;
import kakt.database.Restore;
import kakt.jms.server.ServerHome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Put a backup in the database that 'kakt serve' would use. Stop the server first.")
final class RestoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "What 'kakt backup' saved, in this release or an earlier one.")
    Path file = Path.of("");

    @Option(names = "--replace", description = "Replace what the database holds, after saving that in KAKT_HOME.")
    boolean replace;

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() throws IOException, SQLException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IllegalArgumentException(file + " is not a file that you can read");
        }
        BackupFile backup = new BackupFile(file);
        BackupFile.Contents contents = backup.check();
        ServerHome home = Environment.home();
        try (IdleDatabase database = IdleDatabase.open(home)) {
            Restore restore = new Restore(backup, contents.manifest(), database.source());
            if (restore.wouldReplaceData()) {
                setAside(database.source(), home);
            }
            restore.run(home.folder(), Instant.now());
        }
        output.result(contents, () -> List.of("restored " + BackupCommand.describe(contents)));
        return 0;
    }

    private void setAside(DataSource database, ServerHome home) throws IOException, SQLException {
        if (!replace) {
            throw new IllegalArgumentException(
                    "the database is not empty; --replace saves what it holds, and replaces it");
        }
        Instant now = Instant.now();
        Path copy = home.folder().resolve("replaced-" + now.toEpochMilli() + ".kakt");
        BackupCommand.save(copy, draft -> Backup.write(database, now, Files.newOutputStream(draft)));
        output.remark("What the database held is saved in " + copy);
    }
}
