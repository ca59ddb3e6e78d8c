package kakt.server;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import java.util.Map;
import kakt.format.Json;

/** A JMS client with no Kakt code. */
record PlainPublisher(JMSContext context, String queue) implements Publisher {
    @Override
    public void send(String item, double value) {
        send(context.createProducer(), item, value);
    }

    void send(JMSProducer producer, String item, Object value) {
        producer.setProperty("item", item)
                .setProperty("value", value)
                .send(context.createQueue(queue), context.createMessage());
    }

    @Override
    public void sendTogether(Map<String, ? extends Number> values) {
        sendBody(Json.write(Map.of("values", values)));
    }

    void sendBody(String text) {
        context.createProducer().send(context.createQueue(queue), text);
    }
}
