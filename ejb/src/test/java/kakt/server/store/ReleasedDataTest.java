package kakt.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import javax.sql.DataSource;
import kakt.database.BackupFile;
import kakt.database.Restore;
import kakt.database.Schema;
import kakt.engine.Aggregator;
import kakt.engine.Event;
import kakt.engine.Settings;
import kakt.engine.alert.Alert;
import kakt.engine.bus.Network;
import kakt.engine.memory.Memory;
import kakt.engine.memory.QueryState;
import kakt.engine.memory.SourceState;
import kakt.engine.notify.Incident;
import kakt.engine.notify.Notice;
import kakt.engine.notify.Receiver;
import kakt.engine.notify.Silence;
import kakt.engine.query.Query;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every build must open these files whole: the database of a 0.1.0 server that was fed made-up values, and a backup of
 * that database taken by 0.2.0. Add to them; never change one.
 */
class ReleasedDataTest {
    private static final int ALERTS = 8;

    @TempDir
    Path folder;

    private DataSource database;

    @Test
    void theDatabaseOfTheFirstRelease() throws Exception {
        try (InputStream in = new GZIPInputStream(stored("v5/kakt.mv.db.gz"))) {
            Files.copy(in, folder.resolve("kakt.mv.db"));
        }
        database = Restore.database("jdbc:h2:file:" + folder.resolve("kakt"), "", "");
        try (Connection keptOpen = database.getConnection()) {
            new Schema(database).migrate();

            assertThat(documents("alerts", Alert.class)).hasSize(ALERTS);
            expectEverythingElse();
        }
    }

    @Test
    void aBackupInTheFirstLayout() throws Exception {
        BackupFile file = new BackupFile(folder.resolve("backup"));
        try (InputStream in = stored("v6/backup.kakt")) {
            Files.copy(in, file.path());
        }
        database = Restore.database("jdbc:h2:file:" + folder.resolve("kakt"), "", "");
        try (Connection keptOpen = database.getConnection()) {
            new Restore(file, file.check().manifest(), database).run(folder, Instant.now());

            assertThat(documents("alerts", Alert.class))
                    .filteredOn(alert -> alert.reason() == null)
                    .hasSize(ALERTS);
            assertThat(texts("select name from logins")).containsExactlyInAnyOrder("desk", "meter", "stray");
            expectEverythingElse();
        }
    }

    private void expectEverythingElse() throws SQLException {
        assertThat(documents("receivers", Receiver.class))
                .extracting(Receiver::name)
                .containsOnly("pager", "am");
        assertThat(documents("notices", Notice.class)).hasSize(11);
        assertThat(documents("incidents", Incident.class)).hasSize(4);
        assertThat(documents("silences", Silence.class))
                .extracting(Silence::comment)
                .containsExactly("rewiring");
        assertThat(texts("select item || ' at ' || source_name from claims")).containsExactly("CHARLIE at stray");
        assertThat(texts("select query_name from unjudged")).isNotEmpty();

        Aggregator aggregator = new Aggregator(Settings.DEFAULT, 1, memory());
        aggregator.accept(new Event.Restarted(List.of()), 1);
        assertThat(aggregator.glance().queriesAfter("", 100))
                .map(query -> query.name() + ": " + query.when() + " is " + query.state())
                .containsExactlyInAnyOrder(
                        "book: sum >= 1000 is FIRING",
                        "hedge: abs(sum) > 50 is OK",
                        "温度: avg > 5 is PENDING",
                        "floor: min < 3 is OK",
                        "EUR/USD: max >= 100 is OK",
                        "low meters: count(< 30) >= 2 is FIRING",
                        "typo: sum > 0 is WAITING",
                        "quiet: sum > 0.1 is FIRING");
        assertThat(aggregator.glance().sourcesAfter("", 100))
                .map(source -> source.name())
                .contains("desk", "meter", "quotes", "shop", "stray");
        assertThat(aggregator.network().links()).hasSize(2);
    }

    private Memory memory() throws SQLException {
        return new Memory(
                documents("queries", Query.class),
                documents("query_states", QueryState.class),
                documents("sources", SourceState.class),
                Map.of("CHARLIE", "stray"),
                ALERTS,
                0,
                documents("networks", Network.class).get(0));
    }

    /** Each is read as the server reads it, and must lose no field on the way. */
    private <T> List<T> documents(String table, Class<T> type) throws SQLException {
        List<T> values = new ArrayList<>();
        for (String stored : texts("select document from " + table)) {
            T value = Documents.read(stored, type);
            DocumentsTest.assertHolds(
                    Json.read(Documents.write(value), JsonNode.class), Json.read(stored, JsonNode.class));
            values.add(value);
        }
        return values;
    }

    private List<String> texts(String sql) throws SQLException {
        List<String> texts = new ArrayList<>();
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
        }
        return texts;
    }

    private static InputStream stored(String file) throws IOException {
        return ReleasedDataTest.class.getResource("/stored/" + file).openStream();
    }
}
