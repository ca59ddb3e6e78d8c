package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import kakt.database.Restore;
import kakt.database.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "kakt.peers", matches = "true")
class PostgresBackupIT {
    private static final Path OF_H2 = Shell.ROOT.resolve("ejb/src/test/resources/stored/v6/backup.kakt");
    private static final String SLOW_MIGRATION = """
            create schema slow;
            create function slow.index() returns event_trigger language plpgsql as $$ begin
                if current_query() like '%alerts_by_state %' then
                    perform pg_sleep(2.3);
                    create table slow.waited ();
                end if;
            end $$;
            grant all on schema slow to kakt;
            create event trigger slow on ddl_command_start when tag in ('CREATE INDEX') execute function slow.index()""";

    @TempDir
    Path folder;

    @Test
    void dataMovesFromH2ToPostgresAndBack() throws Exception {
        try (Postgres postgres = new Postgres(folder, 61616 + Served.PORT_OFFSET + 40)) {
            Shell onPostgres = shell("first", postgres.environment("kakt"));
            Shell onH2 = shell("second", Map.of());
            Path ofPostgres = folder.resolve("postgres.kakt");
            Path again = folder.resolve("again.kakt");

            expectAMigrationToOutlastTheSocketTimeout(postgres);
            onPostgres.kakt("restore", OF_H2).succeeded();
            onPostgres.kakt("backup", "--stopped", ofPostgres).succeeded();
            onH2.kakt("restore", ofPostgres).succeeded();
            onH2.kakt("backup", "--stopped", again).succeeded();

            assertThat(rows(again)).containsAll(rows(OF_H2)).containsAll(rows(ofPostgres));
            expectNoRestoreUnderAnotherSession(postgres, onPostgres);
        }
    }

    private static void expectAMigrationToOutlastTheSocketTimeout(Postgres postgres) throws Exception {
        postgres.createDatabase("slow");
        postgres.sql("slow", SLOW_MIGRATION);
        String url = "jdbc:" + postgres.environment("slow").get("KAKT_DATABASE_URL") + "?socketTimeout=2";

        new Schema(Restore.database(url, "kakt", postgres.password)).migrate();

        assertThat(postgres.sql("slow", "select to_regclass('slow.waited'), to_regclass('alerts_by_state')"))
                .isEqualTo("slow.waited|alerts_by_state");
    }

    private static void expectNoRestoreUnderAnotherSession(Postgres postgres, Shell shell) throws Exception {
        Map<String, String> login = postgres.environment("kakt");
        try (var other =
                DriverManager.getConnection("jdbc:" + login.get("KAKT_DATABASE_URL"), "kakt", postgres.password)) {
            Shell.Job refused = shell.kakt("restore", OF_H2, "--replace");
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains("stop every server").hasLineCount(1);
        }
    }

    private Shell shell(String home, Map<String, String> database) {
        Map<String, String> environment = new HashMap<>(database);
        environment.put("KAKT_HOME", folder.resolve(home).toString());
        return new Shell(folder, environment);
    }

    /** But for the marks that a restore moves on. */
    private static List<String> rows(Path backup) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(backup))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("[") && !line.matches("\\[\"(epoch|last-alert|tenure)\".*"))
                    .toList();
        }
    }
}
