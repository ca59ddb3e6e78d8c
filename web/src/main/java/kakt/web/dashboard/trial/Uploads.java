package kakt.web.dashboard.trial;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/** Uploaded traces, unpacked into private files for the reader. No name that a user gives becomes part of a path. */
final class Uploads implements AutoCloseable {
    private static final int MOST_MEGABYTES = 64;

    private final Map<Path, String> names = new LinkedHashMap<>();
    private final List<String> arguments = new ArrayList<>();
    private long bytesLeft = MOST_MEGABYTES * 1_000_000L;

    /** The item is null unless the file holds only one, and does not name it. */
    void add(String name, @Nullable String item, InputStream content) throws IOException {
        Path file = Files.createTempFile("kakt-trial", ".csv");
        names.put(file, name);
        arguments.add((item == null ? "" : Names.check("item", item) + "=") + file);
        try (InputStream in = name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(content) : content;
                OutputStream out = Files.newOutputStream(file)) {
            copy(in, out);
        } catch (ZipException | EOFException e) {
            throw new IllegalArgumentException(name + " is not a whole gzip file", e);
        }
    }

    /** As the command line would be given them. */
    List<String> arguments() {
        return arguments;
    }

    /** A message of the reader's, with the names by which the user knows the files. */
    String inUsersTerms(String message) {
        String text = message;
        for (Map.Entry<Path, String> file : names.entrySet()) {
            text = text.replace(file.getKey().toString(), file.getValue());
        }
        return text;
    }

    @Override
    public void close() throws IOException {
        for (Path file : names.keySet()) {
            Files.delete(file);
        }
    }

    private void copy(InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (int length; (length = in.read(buffer)) >= 0; ) {
            bytesLeft -= length;
            if (bytesLeft < 0) {
                throw Trial.tooMuch("the traces unpack to more than " + MOST_MEGABYTES + " MB");
            }
            out.write(buffer, 0, length);
        }
    }
}
