package kakt.database;

import static kakt.database.Sample.NOW;
import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import kakt.engine.alert.Alert;
import org.flywaydb.core.api.MigrationVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestoreTest {
    private static final long EPOCH = NOW.toEpochMilli();

    @TempDir
    Path folder;

    /** Under a clock that is behind, a server's epoch is its predecessor's plus one. */
    @ParameterizedTest
    @CsvSource({"false, 60", "true, 60", "false, -86400", "true, -86400"})
    void nothingIssuedAfterTheBackupIsIssuedAgain(boolean inPlace, long clockSeconds) throws Exception {
        Sample lost = Sample.migrated(folder);
        lost.flip("q", EPOCH);
        BackupFile file = lost.backUp(NOW);
        Alert last = null;
        for (int start = 1; start <= 20; start++) {
            last = lost.flip("q", EPOCH + start);
        }
        Sample restored = inPlace ? lost : Sample.migrated(folder);

        restored.restore(file, NOW.plusSeconds(clockSeconds));

        assertThat(restored.mark(Ledger.EPOCH)).isGreaterThan(EPOCH + 20);
        long highestLost = last.sequence();
        assertThat(restored.alerts().stream().skip(1)).isNotEmpty().allMatch(alert -> alert.sequence() > highestLost);
        assertThat(restored.mark(Ledger.LAST_ALERT)).isGreaterThan(highestLost).isLessThan(1L << 53);
    }

    @Test
    void aSecondRestoreOfOneBackupLeapsPastTheFirst() throws Exception {
        Sample original = Sample.migrated(folder);
        original.flip("q", EPOCH);
        BackupFile file = original.backUp(NOW);
        Sample first = Sample.migrated(folder);
        Sample second = Sample.migrated(folder);

        first.restore(file, NOW.plusSeconds(1));
        Alert ofTheFirst = first.flip("q", EPOCH + 1_001);
        second.restore(file, NOW.plusSeconds(2));

        assertThat(second.mark(Ledger.EPOCH)).isGreaterThan(first.mark(Ledger.EPOCH));
        assertThat(second.alerts().get(1).sequence()).isGreaterThan(ofTheFirst.sequence());
    }

    @Test
    void whatTheBackupHasOpenIsAnnouncedAgainAndWhatOpenedLaterIsEnded() throws Exception {
        Sample database = Sample.migrated(folder);
        Alert early = database.flip("early", EPOCH);
        BackupFile file = database.backUp(NOW);
        database.flip("early", EPOCH);
        Alert late = database.flip("late", EPOCH);

        database.restore(file, NOW.plusSeconds(60));

        List<Alert> alerts = database.alerts();
        assertThat(alerts)
                .extracting(Alert::state, Alert::incident, alert -> alert.reason() != null)
                .containsExactly(
                        tuple(FIRING, early.id(), false),
                        tuple(RESOLVED, late.id(), true),
                        tuple(FIRING, early.id(), true));
        assertThat(alerts).extracting(Alert::id).doesNotHaveDuplicates().doesNotContain(late.id());
        assertThat(database.rows("select * from outbox")).hasSize(3);
    }

    @Test
    void theBackupOfAnEarlierSchemaIsMigrated() throws Exception {
        Sample old = Sample.empty(folder);
        new Schema(old.source()).migrateTo(MigrationVersion.fromVersion("1"));
        List<Alert> alerts = List.of(old.flip("q", EPOCH), old.flip("q", EPOCH));
        Sample today = Sample.empty(folder);

        today.restore(old.backUp(NOW), Instant.now());

        assertThat(today.alerts()).isEqualTo(alerts);
        assertThat(today.rows("select 1 from alerts where stored_at is not null"))
                .hasSize(2);
        assertThat(today.folder()).isEmptyDirectory();
    }

    @Test
    void aServerThatOnlyStartedLeavesNothingToReplace() throws Exception {
        Sample database = Sample.migrated(folder);
        database.execute("insert into marks values ('epoch', 1)");
        BackupFile file = database.backUp(NOW);
        Restore restore = new Restore(file, file.check().manifest(), database.source());
        assertThat(restore.wouldReplaceData()).isFalse();

        database.flip("q", EPOCH);
        assertThat(restore.wouldReplaceData()).isTrue();
    }
}
