package kakt.bench.live;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A persistent JMS message for each price. It does not wait for the disk. */
public class PlainOutlet implements Outlet {
    final Session session;
    final List<MessageProducer> producers = new ArrayList<>();

    private final Connection connection;
    private final List<String> items;

    public PlainOutlet(Connection connection, List<String> items, UnaryOperator<String> queueOfItem)
            throws JMSException {
        this.connection = connection;
        this.items = items;
        session = connection.createSession();
        for (String item : items) {
            MessageProducer producer = session.createProducer(session.createQueue(queueOfItem.apply(item)));
            producer.setDisableMessageID(true);
            producers.add(producer);
        }
    }

    @Override
    public void update(int item, double value, long timeMillis) throws JMSException {
        producers.get(item).send(price(item, value, timeMillis));
    }

    Message price(int item, double value, long timeMillis) throws JMSException {
        Message message = session.createMessage();
        message.setStringProperty("item", items.get(item));
        message.setDoubleProperty("value", value);
        message.setLongProperty("time", timeMillis);
        return message;
    }

    @Override
    public void close() throws JMSException {
        connection.close();
    }
}
