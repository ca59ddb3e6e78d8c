package kakt.jms.codec;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import kakt.engine.Event;
import kakt.engine.Outcome.BarrierAnswer;
import kakt.engine.bus.Hop;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;

/**
 * The binary form of one kind of Kakt's own messages: a bytes message whose {@link #PROPERTY} names the kind and whose
 * first byte is the version of the layout. Thread-safe.
 */
public final class Codec<T> {
    /** A plain publisher's message does not have it. */
    public static final String PROPERTY = "kaktKind";

    public static final int MAX_BYTES = 16 * 1024 * 1024;

    /** One source's frames, in order. */
    public static final Codec<List<Frame>> FRAMES = new Codec<>("frames", FrameLayout::write, FrameLayout::read);

    public static final Codec<Order> ORDER = new Codec<>("order", OrderLayout::write, OrderLayout::read);

    /** {@link Event.ReplayStarted}, {@link Event.Barrier} or {@link Event.ReplayEnded}, and no other event. */
    public static final Codec<Event> REPLAY =
            new Codec<>("replay", ReplayLayout::writeCommand, ReplayLayout::readCommand);

    public static final Codec<BarrierAnswer> ANSWER =
            new Codec<>("answer", ReplayLayout::writeAnswer, ReplayLayout::readAnswer);

    /** What one hub sends to the next. */
    public static final Codec<Hop> HOP = new Codec<>("hop", HopLayout::write, HopLayout::read);

    private static final int VERSION = 1;

    private final String kind;
    private final BiConsumer<Output, T> writer;
    private final Function<Input, T> reader;

    private Codec(String kind, BiConsumer<Output, T> writer, Function<Input, T> reader) {
        this.kind = kind;
        this.writer = writer;
        this.reader = reader;
    }

    /** Whether the message says that it is of this kind. The body is not looked at. */
    public boolean marks(Message message) throws JMSException {
        return kind.equals(message.getObjectProperty(PROPERTY));
    }

    /** Fills and marks a new message, and returns it. */
    public BytesMessage write(BytesMessage empty, T value) throws JMSException {
        empty.setStringProperty(PROPERTY, kind);
        empty.writeBytes(encode(value));
        return empty;
    }

    /** Throws {@link MalformedMessageException} if the message is not a sound one of this kind. */
    public T read(Message message) throws JMSException {
        if (!marks(message) || !(message instanceof BytesMessage bytes)) {
            throw new MalformedMessageException("not a bytes message of the kind '" + kind + "'");
        }
        bytes.reset();
        if (bytes.getBodyLength() > MAX_BYTES) {
            throw new MalformedMessageException("longer than " + MAX_BYTES + " bytes");
        }
        byte[] body = new byte[(int) bytes.getBodyLength()];
        bytes.readBytes(body);
        return decode(body);
    }

    public byte[] encode(T value) {
        Output out = new Output();
        out.tag(VERSION);
        writer.accept(out, value);
        return out.bytes();
    }

    /** Allocates no more than a fixed multiple of the body's length, whatever its counts claim. */
    public T decode(byte[] body) {
        Input in = new Input(body);
        int version = in.tag();
        if (version != VERSION) {
            throw new MalformedMessageException(
                    "its layout is version " + version + ", and this Kakt reads version " + VERSION);
        }
        T value = reader.apply(in);
        in.requireEnd();
        return value;
    }
}
