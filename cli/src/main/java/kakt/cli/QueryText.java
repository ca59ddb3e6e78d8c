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
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import kakt.format.QueryFile;
import kakt.format.QueryFileException;

/** Reads a user's query file. */
final class QueryText {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

    private QueryText() {}

    /** The file, checked, and with its variables filled in from this process's environment. */
    static String read(Path file) {
        return read(file, text -> System.getenv());
    }

    /** For a use that needs none of the file's secrets: a variable that is not set stays as it is written. */
    static String readWithoutSecrets(Path file) {
        return read(file, text -> {
            Map<String, String> environment = new HashMap<>(System.getenv());
            VARIABLE.matcher(text).results().forEach(use -> environment.putIfAbsent(use.group(1), use.group()));
            return environment;
        });
    }

    private static String read(Path file, Function<String, Map<String, String>> environmentFor) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(QueryFile.MAX_CHARS + 1);
            if (bytes.length > QueryFile.MAX_CHARS) {
                throw new IllegalArgumentException(file + ": larger than " + (QueryFile.MAX_CHARS >> 20) + " MB");
            }
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return QueryFile.fill(text, environmentFor.apply(text));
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
