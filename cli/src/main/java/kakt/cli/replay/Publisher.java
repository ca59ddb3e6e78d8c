package kakt.cli.replay;

import jakarta.jms.JMSException;
import java.util.Map;
import kakt.engine.Decimal;

/** One way of getting a trace to the server. Times never fall from one call to the next. */
interface Publisher {
    /** Publishes one time stamp: for each source, the values that land together. */
    void publish(long timeMs, Map<String, Map<String, Decimal>> values) throws JMSException;

    /** Tells the server that the trace has reached this time. */
    void pass(long timeMs) throws JMSException;

    /** Returns when the server has dealt with all that was published. */
    void settle(long timeMs) throws JMSException;

    /** Stops the sources, leaving the server with their last values. */
    void leave(long timeMs) throws JMSException;
}
