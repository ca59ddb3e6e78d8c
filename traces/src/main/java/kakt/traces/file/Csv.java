package kakt.traces.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** One pass over the rows of a CSV file, gzipped or not, that have anything in them. */
final class Csv implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file;
    private final CsvReader<CsvRecord> reader;
    private final Iterator<CsvRecord> rows;

    Csv(Path file, char separator) {
        if (!Files.isRegularFile(file)) {
            throw new TraceException(file, Files.exists(file) ? "not a regular file" : "no such file");
        }
        this.file = file;
        try {
            reader = CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(true)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(open(file));
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(e);
        }
        rows = reader.iterator();
    }

    @Nullable
    CsvRecord next() {
        try {
            while (rows.hasNext()) {
                CsvRecord row = rows.next();
                if (!row.getField(0).isBlank() || !row.getFields().stream().allMatch(String::isBlank)) {
                    return row;
                }
            }
            return null;
        } catch (UncheckedIOException | CsvParseException e) {
            throw unreadable(e);
        }
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private TraceException unreadable(Exception e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        return new TraceException(
                file,
                cause instanceof AccessDeniedException
                        ? "permission denied"
                        : "cannot be read as CSV: " + cause.getMessage());
    }

    private static InputStream open(Path file) throws IOException {
        InputStream bytes = Files.newInputStream(file);
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            return bytes;
        }
        try {
            return new GZIPInputStream(bytes, BUFFER_BYTES);
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }
}
