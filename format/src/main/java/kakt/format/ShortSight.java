package kakt.format;

import java.io.Reader;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Gives a text to the YAML scanner, but never much more than it has dealt with. The scanner takes time in the square of
 * how far it looks ahead, which is to the end of a word, a comment or a run of spaces.
 */
final class ShortSight extends Reader {
    private static final int FURTHEST_AHEAD = 2 * Document.MAX_TEXT_CHARS;

    private final String text;
    private final StreamReader stream = new StreamReader(this);
    private int at;
    private int codePointsGiven;

    ShortSight(String text) {
        this.text = text;
    }

    StreamReader stream() {
        return stream;
    }

    @Override
    public int read(char[] into, int offset, int most) {
        if (codePointsGiven - stream.getIndex() > FURTHEST_AHEAD) {
            throw Document.tooLong(stream.getLine() + 1);
        }
        int from = at;
        at = Math.min(text.length(), from + most);
        if (at - from > 1 && Character.isHighSurrogate(text.charAt(at - 1))) {
            at--; // The scanner's buffer has no room for the rest of a pair that ends it.
        }
        text.getChars(from, at, into, offset);
        codePointsGiven += text.codePointCount(from, at);
        return at == from ? -1 : at - from;
    }

    @Override
    public void close() {}
}
