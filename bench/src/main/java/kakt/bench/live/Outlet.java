package kakt.bench.live;

import jakarta.jms.JMSException;

/** The publisher's end of a design. Items are known by their place in the book. */
interface Outlet extends AutoCloseable {
    void update(int item, double value, long timeMillis) throws JMSException;

    /** An update that must not wait for a batch, nor overtake an earlier one of its item. */
    default void probe(int item, double value, long timeMillis) throws JMSException {
        update(item, value, timeMillis);
    }

    @Override
    void close() throws JMSException;
}
