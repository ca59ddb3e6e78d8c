package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import kakt.engine.query.Plan;
import kakt.format.QueryFile;
import kakt.format.QueryFileException;

/** Reads a user's query file. */
final class QueryText {
    private QueryText() {}

    /** The file, checked, and with its variables filled in from this process's environment. */
    static String read(Path file) {
        return read(file, text -> QueryFile.fill(text, System.getenv()));
    }

    /** The queries and the sources, for a run that needs none of the file's secrets. */
    static Plan readForSimulation(Path file) {
        return read(file, text -> QueryFile.parseForSimulation(text, System.getenv()));
    }

    private static <T> T read(Path file, Function<String, T> reader) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(QueryFile.MAX_CHARS + 1);
            if (bytes.length > QueryFile.MAX_CHARS) {
                throw new IllegalArgumentException(file + ": larger than " + (QueryFile.MAX_CHARS >> 20) + " MiB");
            }
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return reader.apply(text);
        } catch (QueryFileException e) {
            throw new IllegalArgumentException(file + ", " + e.getMessage(), e);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(file + ": not UTF-8 text; save it as UTF-8", e);
        } catch (NoSuchFileException e) {
            throw new IllegalArgumentException(file + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new IllegalArgumentException(file + ": permission denied", e);
        } catch (IOException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }
}
