package kakt.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2FileTest {
    private static final int ALERTS = 500;

    @TempDir
    Path folder;

    @Test
    void compactingKeepsTheFileNearTheSizeOfItsRows() throws Exception {
        assertThat(bytesAfterManyCommits("tended", true)).isLessThan(bytesAfterManyCommits("left", false) / 2);
    }

    /** H2 would otherwise keep every chunk for 45 seconds. */
    private long bytesAfterManyCommits(String name, boolean compact) throws Exception {
        String url = "jdbc:h2:file:" + folder.resolve(name) + ";WRITE_DELAY=0;RETENTION_TIME=0";
        Sample database = new Sample(folder, Restore.database(url, "", ""));
        try (Connection connection = database.source().getConnection()) {
            new Schema(database.source()).migrate();
            for (int alert = 1; alert <= ALERTS; alert++) {
                database.flip("q" + alert % 7, 1);
                if (compact && alert % 20 == 0) {
                    H2File.compact(connection);
                }
            }
            assertThat(database.alerts()).hasSize(ALERTS);
            return Files.size(folder.resolve(name + ".mv.db"));
        }
    }
}
