package kakt.jms.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes what {@link Input} reads. Whole numbers are zigzag varints. */
final class Output {
    private ByteBuffer buffer = ByteBuffer.allocate(128);

    void tag(int tag) {
        room(1).put((byte) tag);
    }

    void flag(boolean flag) {
        tag(flag ? 1 : 0);
    }

    void whole(long value) {
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            tag((int) (rest & 0x7F) | 0x80);
        }
        tag((int) rest);
    }

    void real(double value) {
        room(Double.BYTES).putDouble(value);
    }

    void decimal(BigDecimal value) {
        BigDecimal shortest = value.precision() > Input.MAX_DECIMAL_BYTES ? value.stripTrailingZeros() : value;
        whole(shortest.scale());
        block(shortest.unscaledValue().toByteArray());
    }

    void text(String text) {
        block(text.getBytes(UTF_8));
    }

    <T> void list(Collection<T> elements, Consumer<T> writer) {
        whole(elements.size());
        elements.forEach(writer);
    }

    byte[] bytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private void block(byte[] bytes) {
        whole(bytes.length);
        room(bytes.length).put(bytes);
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * buffer.capacity() + bytes).put(buffer.flip());
        }
        return buffer;
    }
}
