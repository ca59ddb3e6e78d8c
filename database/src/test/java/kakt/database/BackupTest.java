package kakt.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kakt.database.Sample.NOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupTest {
    @TempDir
    Path folder;

    private Sample database;

    @BeforeEach
    void fill() throws IOException, SQLException {
        database = Sample.migrated(folder);
        database.flip("q", 1);
        database.flip("q", 1);
    }

    @Test
    void aTableThatNoCodeNamesIsKeptToo() throws Exception {
        Sample other = Sample.migrated(folder);
        String table = "create table later (name varchar primary key, seen timestamp with time zone, reading bigint)";
        other.execute(table);
        database.execute(table);
        database.execute("insert into later values ('a', null, null), ('', current_timestamp, -9223372036854775807)");

        other.restore(database.backUp(NOW), NOW);

        var expected = database.everything();
        expected.remove("MARKS");
        assertThat(other.everything()).containsAllEntriesOf(expected);
    }

    @Test
    void itHoldsOneInstantWhileAlertsAreCommitted() throws Exception {
        var writer = new FutureTask<>(() -> {
            for (int i = 0; i < 1_000; i++) {
                database.flip("q", 1);
            }
            return true;
        });
        new Thread(writer).start();
        do {
            BackupFile file = database.backUp(NOW);
            long alerts = file.check().rows().get("alerts");
            assertThat(file.check().rows()).containsEntry("outbox", alerts);
            assertThat(text(file)).contains("[\"last-alert\"," + alerts + "]");
        } while (!writer.isDone());
        assertThat(writer.get()).isTrue();
    }

    @Test
    void aFileCutAnywhereOrWithAFlippedBitIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(database.backUp(NOW).path());
        BackupFile file = new BackupFile(folder.resolve("bad"));
        int gzipHeader = 10;
        for (int place = 0; place < whole.length; place++) {
            Files.write(file.path(), Arrays.copyOf(whole, place));
            assertThatIllegalArgumentException().isThrownBy(file::check).withMessageContaining("cut short");
        }
        for (int place = gzipHeader; place < whole.length; place += 7) {
            byte[] flipped = whole.clone();
            flipped[place] ^= 1;
            Files.write(file.path(), flipped);
            assertThatIllegalArgumentException().isThrownBy(file::check);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":1,            | "version":2,        | layout is version 2, and this release of Kakt reads version 1
            "schema":"[0-9.]+"      | "schema":"999"      | the backup has schema version 999, from a later release
            kakt-backup             | other               | is not a backup of Kakt
            \\{"rows":\\d+}         | ''                  | cut short
            \\["epoch",1]           | ''                  | damaged
            "table":"unjudged"      | "table":"x; --"     | table 'x; --' does not fit
            \\{"table":"unjudged".* | ''                  | lacks the tables [unjudged]
            """)
    void whatIsNewerOrIncompleteIsRefusedWhole(String pattern, String replacement, String reason) throws Exception {
        BackupFile file = new BackupFile(folder.resolve("edited"));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file.path()))) {
            out.write(text(database.backUp(NOW))
                    .replaceFirst(pattern, replacement)
                    .getBytes(UTF_8));
        }
        database.flip("q", 2);
        var before = database.everything();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> database.restore(file, NOW))
                .withMessageContaining(reason);
        assertThat(database.everything()).isEqualTo(before);
    }

    @Test
    void aDatabaseOfALaterReleaseIsRefused() throws SQLException {
        database.execute("insert into \"flyway_schema_history\" values"
                + " (999, '999', 'later', 'SQL', 'V999__later.sql', 1, '', current_timestamp, 1, true)");

        assertThatIllegalArgumentException()
                .isThrownBy(new Schema(database.source())::migrate)
                .withMessageStartingWith("the database has schema version 999, from a later release");
    }

    private static String text(BackupFile file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file.path()))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
