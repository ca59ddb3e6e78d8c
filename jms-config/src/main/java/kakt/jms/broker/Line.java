package kakt.jms.broker;

import jakarta.jms.Connection;
import jakarta.jms.MessageListener;
import java.nio.file.Path;
import java.time.Duration;

/**
 * One connection to an external broker, which is never mended. The broker gives the seat, the right to read the updates
 * queue, to one line at a time. All that a node asks of the broker goes down that same line, so a node that has lost
 * the seat can do nothing there. A failure is a {@link BrokerException}.
 */
public interface Line extends AutoCloseable {
    /** Refuses a broker that admits strangers, with a {@link kakt.jms.server.SetupException}. */
    void requireClosed();

    /** Returns whether this line has the seat now. If not, it shows the holder that a standby is there. */
    boolean takeSeat();

    boolean hasStandby();

    /** Returns only if the broker still had this line open after the call began. */
    void confirm();

    /**
     * Makes the addresses that all sources share, and admits the operator. It is for the holder of the seat.
     *
     * @param logins the folder of the server's security realm
     */
    Broker manage(Path logins, Login operator);

    Connection connection();

    /** Each listener gets one message at a time, which is acknowledged when it returns. */
    void listen(MessageListener updates, MessageListener buses);

    /** Waits that long, unless the line breaks, which is a failure. */
    void hold(Duration time) throws InterruptedException;

    @Override
    void close();
}
