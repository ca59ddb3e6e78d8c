package kakt.jms.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads a body that nobody vouches for. Every fault is a {@link MalformedMessageException}. */
final class Input {
    /** Room for a sum of products of the largest and the smallest inputs. */
    static final int MAX_DECIMAL_BYTES = 256;

    private static final int MAX_SCALE = 400;
    private static final int MAX_TEXT_BYTES = 4096;

    /** An element may take one byte here, and fifty once it is read. */
    private static final int MAX_ELEMENTS = 1_000_000;

    private final ByteBuffer buffer;
    private int elementsLeft = MAX_ELEMENTS;

    Input(byte[] body) {
        buffer = ByteBuffer.wrap(body);
    }

    int tag() {
        return have(1).get() & 0xFF;
    }

    boolean flag() {
        return tag() != 0;
    }

    long whole() {
        long zigzag = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = tag();
            zigzag |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return (zigzag >>> 1) ^ -(zigzag & 1);
            }
        }
        throw new MalformedMessageException("a whole number does not end");
    }

    int within(int least, int most, String what) {
        long value = whole();
        if (value < least || value > most) {
            throw new MalformedMessageException(what + " of " + value + " is not from " + least + " to " + most);
        }
        return (int) value;
    }

    double real() {
        return have(Double.BYTES).getDouble();
    }

    BigDecimal decimal() {
        int scale = within(-MAX_SCALE, MAX_SCALE, "a decimal's scale");
        return new BigDecimal(new BigInteger(block(within(1, MAX_DECIMAL_BYTES, "a decimal's length"))), scale);
    }

    String text() {
        return new String(block(within(0, MAX_TEXT_BYTES, "a name's length")), UTF_8);
    }

    <T> List<T> list(Supplier<T> reader) {
        List<T> elements = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            elements.add(reader.get());
        }
        return Collections.unmodifiableList(elements);
    }

    <T> Map<String, T> named(Supplier<T> reader) {
        Map<String, T> entries = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) {
            entries.put(text(), reader.get());
        }
        return Collections.unmodifiableMap(entries);
    }

    void requireEnd() {
        if (buffer.hasRemaining()) {
            throw new MalformedMessageException(buffer.remaining() + " bytes follow its end");
        }
    }

    private int count() {
        int count = within(0, buffer.remaining(), "a count");
        elementsLeft -= count;
        if (elementsLeft < 0) {
            throw new MalformedMessageException("its lists have more than " + MAX_ELEMENTS + " elements");
        }
        return count;
    }

    private byte[] block(int length) {
        byte[] bytes = new byte[length];
        have(length).get(bytes);
        return bytes;
    }

    private ByteBuffer have(int bytes) {
        if (buffer.remaining() < bytes) {
            throw new MalformedMessageException("it is cut short");
        }
        return buffer;
    }
}
