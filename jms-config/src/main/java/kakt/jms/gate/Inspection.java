package kakt.jms.gate;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;
import kakt.jms.broker.Stamps;
import kakt.jms.codec.Codec;
import org.apache.activemq.artemis.api.core.ActiveMQBuffer;
import org.apache.activemq.artemis.api.core.ICoreMessage;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.core.message.impl.CoreMessage;
import org.apache.activemq.artemis.core.server.LargeServerMessage;

/**
 * Keeps from the server any body that it could not safely receive. A JMS client reads a body whole before its listener
 * can refuse it, and a message that used up the heap would come again after every restart.
 */
final class Inspection {
    /** The longest body that can be right, and room for its properties. */
    private static final int MAX_BYTES = Codec.MAX_BYTES + 512 * 1024;

    private static final String TOO_LONG = "the message is longer than " + (Codec.MAX_BYTES >> 20) + " MiB";
    private static final int NOTE_BYTES = 256;

    private Inspection() {}

    /** The message in the core format, or in its place a note that bears {@link Stamps#REFUSAL}. */
    static ICoreMessage pass(Message sent) {
        ICoreMessage passed;
        try {
            passed = checked(sent);
            passed.removeProperty(Stamps.REFUSAL);
        } catch (IllegalArgumentException e) {
            passed = note(sent, String.valueOf(e.getMessage()));
        }
        if (!passed.isLargeMessage()) {
            discard(sent);
        }
        return passed;
    }

    /** Removes the file of a large message that goes no further; the broker would keep it until it restarts. */
    static void discard(Message message) {
        if (message instanceof LargeServerMessage large) {
            try {
                large.deleteFile();
            } catch (Exception e) {
                throw new IllegalStateException("could not delete the file of a large message", e);
            }
        }
    }

    private static ICoreMessage checked(Message sent) {
        if (sent.getWholeMessageSize() > MAX_BYTES) {
            throw new IllegalArgumentException(TOO_LONG);
        }
        ICoreMessage message = sent.toCore();
        if (message.getType() != Message.TEXT_TYPE && message.getType() != Message.BYTES_TYPE) {
            message.setType(Message.DEFAULT_TYPE); // so that nobody decodes a body that Kakt does not read
        }
        Object compressed = message.getObjectProperty(Message.HDR_LARGE_COMPRESSED);
        if (Boolean.TRUE.equals(compressed)) {
            message.putLongProperty(Message.HDR_LARGE_BODY_SIZE, unpackedBytes(message.getReadOnlyBodyBuffer()));
        } else if (compressed != null) {
            message.removeProperty(Message.HDR_LARGE_COMPRESSED);
        }
        return message;
    }

    private static long unpackedBytes(ActiveMQBuffer body) {
        byte[] packed = new byte[body.readableBytes()];
        body.readBytes(packed);
        try (InputStream unpacked = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            long length = unpacked.skip(MAX_BYTES + 1L);
            if (length > MAX_BYTES) {
                throw new IllegalArgumentException(TOO_LONG + " once it is unpacked");
            }
            return length;
        } catch (IOException e) {
            throw new IllegalArgumentException("the message is marked as compressed, and cannot be unpacked", e);
        }
    }

    private static ICoreMessage note(Message sent, String reason) {
        ICoreMessage note = new CoreMessage(sent.getMessageID(), NOTE_BYTES);
        note.setAddress(sent.getAddressSimpleString());
        note.setRoutingType(sent.getRoutingType());
        note.setDurable(sent.isDurable());
        note.putStringProperty(Stamps.REFUSAL, reason);
        return note;
    }
}
