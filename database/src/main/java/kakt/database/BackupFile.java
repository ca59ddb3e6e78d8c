package kakt.database;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import kakt.format.Json;

/**
 * Reads what {@link Backup} wrote, a line at a time. A file that is damaged, cut short or too new is an {@link
 * IllegalArgumentException}.
 */
public record BackupFile(Path path) {
    private static final int BUFFER_BYTES = 64 * 1024;

    /** A stored query is one string, however many items it has. */
    private static final ObjectMapper LINES = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    /** What a sound backup holds: how many rows each table has. */
    public record Contents(Manifest manifest, Map<String, Long> rows) {}

    interface Reader {
        default void begin(Backup.Heading table) throws SQLException {}

        default void row(JsonNode values) throws SQLException {}
    }

    /** Reads the whole file, and changes nothing. */
    public Contents check() throws IOException {
        try {
            return read(new Reader() {});
        } catch (SQLException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    Contents read(Reader reader) throws IOException, SQLException {
        try (InputStream file = Files.newInputStream(path);
                JsonParser lines = LINES.createParser(unzipped(file))) {
            return new Contents(manifest(next(lines)), tables(lines, reader));
        } catch (EOFException | ZipException | JsonProcessingException e) {
            throw damaged();
        }
    }

    private InputStream unzipped(InputStream file) throws IOException {
        try {
            return new GZIPInputStream(file, BUFFER_BYTES);
        } catch (ZipException e) {
            throw foreign();
        }
    }

    private Manifest manifest(JsonNode line) throws JsonProcessingException {
        if (!line.path("format").asText().equals(Manifest.FORMAT)) {
            throw foreign();
        }
        if (line.path("version").asInt() != Manifest.VERSION) {
            throw new IllegalArgumentException("the backup's layout is version " + line.path("version")
                    + ", and this release of Kakt reads version " + Manifest.VERSION);
        }
        if (!line.hasNonNull("schema") || !line.hasNonNull("takenAt")) {
            throw damaged();
        }
        return Json.mapper().treeToValue(line, Manifest.class);
    }

    private Map<String, Long> tables(JsonParser lines, Reader reader) throws IOException, SQLException {
        Map<String, Long> rows = new TreeMap<>();
        JsonNode line = next(lines);
        while (line.hasNonNull("table") && line.hasNonNull("columns")) {
            Backup.Heading heading = Json.mapper().treeToValue(line, Backup.Heading.class);
            reader.begin(heading);
            long count = 0;
            for (line = next(lines);
                    line.isArray() && line.size() == heading.columns().size();
                    line = next(lines)) {
                reader.row(line);
                count++;
            }
            rows.put(heading.table(), count);
        }
        long total = rows.values().stream().mapToLong(Long::longValue).sum();
        // Reading to the very end is what makes gzip check its sum.
        if (line.path("rows").asLong(-1) != total || !next(lines).isMissingNode()) {
            throw damaged();
        }
        return rows;
    }

    private static JsonNode next(JsonParser lines) throws IOException {
        JsonNode line = LINES.readTree(lines);
        return Objects.requireNonNullElse(line, MissingNode.getInstance());
    }

    private static IllegalArgumentException damaged() {
        return new IllegalArgumentException("the backup is damaged or cut short");
    }

    private IllegalArgumentException foreign() {
        return new IllegalArgumentException(path + " is not a backup of Kakt");
    }
}
