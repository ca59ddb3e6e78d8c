package kakt.jms.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.TextMessage;
import java.util.Optional;

/** The body of a plain publisher's message. STOMP and AMQP clients often send text as bytes. */
public final class Bodies {
    /** The longest body that is taken, in characters or bytes. */
    public static final int MAX_LENGTH = 4 * 1024 * 1024;

    private Bodies() {}

    /** The body as text, if there is one. Of longer bytes, one more than {@link #MAX_LENGTH} are read. */
    public static Optional<String> text(Message message) throws JMSException {
        String text = null;
        if (message instanceof TextMessage written) {
            text = written.getText();
        } else if (message instanceof BytesMessage bytes) {
            bytes.reset();
            byte[] body = new byte[(int) Math.min(bytes.getBodyLength(), MAX_LENGTH + 1)];
            bytes.readBytes(body);
            text = new String(body, UTF_8);
        }
        return Optional.ofNullable(text).filter(body -> !body.isBlank());
    }
}
