package kakt.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Damages examples: by chance, with pieces of each other, and with what has broken parsers before. */
final class Mutator {
    private static final List<String> WORDS = List.of(
            "1e999999999",
            "-1e-999999999",
            "0e999999999",
            "1e2147483648",
            "9e100",
            "1e-100",
            "NaN",
            "Infinity",
            "-0",
            "0",
            "-1",
            "24",
            "99",
            "2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "9".repeat(60),
            "٣",
            "0x1p3",
            "1_0",
            "1,5",
            ".",
            "e",
            "-",
            "%",
            "$",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "[]",
            "{}",
            "null",
            "true",
            "\"",
            "'",
            "\\",
            "\\u",
            "\\U7FFFFFFF",
            "\\UFFFFFFFF",
            "\\ud800",
            ":",
            ": ",
            ",",
            ";",
            "\t",
            " ",
            "\n",
            "\r",
            "\0",
            "\uFEFF",
            "\u2028",
            "😀",
            "温",
            "&a ",
            "*a",
            "<<: ",
            "!!map ",
            "? ",
            "|",
            "---\n",
            "#",
            "${",
            "${A}",
            "{item}",
            "{items}",
            "~",
            "/",
            "_",
            "..",
            "Z",
            "+18:00",
            "+999999999-");
    private static final int MOST_BYTES = 64 * 1024;

    private final Random random;
    private final List<byte[]> examples;

    Mutator(Random random, List<byte[]> examples) {
        this.random = random;
        this.examples = examples;
    }

    byte[] next() {
        byte[] input = pick(examples);
        do {
            input = damaged(input);
        } while (random.nextBoolean());
        return input;
    }

    private byte[] damaged(byte[] input) {
        int from = random.nextInt(input.length + 1);
        int to = Math.min(input.length, from + random.nextInt(1 << random.nextInt(6)));
        int next = Math.min(input.length, from + 1);
        return switch (random.nextInt(8)) {
            case 0 -> spliced(input, from, next, new byte[] {(byte) random.nextInt()});
            case 1 -> spliced(input, from, to, new byte[0]);
            case 2 -> spliced(input, from, to, piece(pick(examples)));
            case 3 -> spliced(input, from, from, repeated(Arrays.copyOfRange(input, from, to)));
            case 4 -> spliced(input, from, to, new byte[] {-1, -1, -1, -1, (byte) random.nextInt(128)});
            case 5 -> spliced(input, from, to, word());
            default -> withAnotherWord(input, from);
        };
    }

    /** Leaves the punctuation whole, so that the damage gets past the syntax. */
    private byte[] withAnotherWord(byte[] input, int at) {
        int from = at;
        int to = at;
        while (from > 0 && isOfAWord(input[from - 1])) {
            from--;
        }
        while (to < input.length && isOfAWord(input[to])) {
            to++;
        }
        return spliced(input, from, to, word());
    }

    private byte[] repeated(byte[] piece) {
        var bytes = new ByteArrayOutputStream();
        for (int left = 1 << random.nextInt(13); left > 0 && bytes.size() < MOST_BYTES; left--) {
            bytes.writeBytes(piece);
        }
        return bytes.toByteArray();
    }

    private byte[] piece(byte[] example) {
        int from = random.nextInt(example.length + 1);
        return Arrays.copyOfRange(example, from, Math.min(example.length, from + random.nextInt(64)));
    }

    private byte[] word() {
        return pick(WORDS).getBytes(UTF_8);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static boolean isOfAWord(byte b) {
        return b == '.' || Character.isLetterOrDigit(b & 0xFF);
    }

    private static byte[] spliced(byte[] input, int from, int to, byte[] insert) {
        var bytes = new ByteArrayOutputStream();
        bytes.write(input, 0, from);
        bytes.writeBytes(insert);
        bytes.write(input, to, input.length - to);
        return bytes.toByteArray();
    }
}
