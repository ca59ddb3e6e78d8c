package kakt.server.store;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import javax.sql.DataSource;
import kakt.database.Backup;

/** Backs up the running server's database, and holds up no writer. */
@ApplicationScoped
public class Backups {
    @Resource(lookup = "java:jboss/datasources/kakt")
    private DataSource dataSource;

    public void write(OutputStream out) throws IOException {
        Backup.write(dataSource, Instant.now(), out);
    }
}
