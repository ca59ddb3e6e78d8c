package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Iterator;

/** Lines that wait in a temporary file until they can be printed, however many there are. */
final class Spool implements AutoCloseable {
    private final FileChannel file;
    private final Writer writer;

    Spool() throws IOException {
        file = FileChannel.open(Files.createTempFile("kakt-", ".txt"), READ, WRITE, DELETE_ON_CLOSE);
        writer = Channels.newWriter(file, UTF_8);
    }

    void add(String line) {
        try {
            writer.append(line).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Nothing may be added afterwards. */
    Iterator<String> lines() throws IOException {
        writer.flush();
        return new BufferedReader(Channels.newReader(file.position(0), UTF_8))
                .lines()
                .iterator();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
