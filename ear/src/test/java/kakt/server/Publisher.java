package kakt.server;

import java.util.Map;
import kakt.client.Source;

/** Either kind of publisher. The broker has what there was to send when a call returns. */
interface Publisher {
    enum Kind {
        PLAIN,
        CLIENT
    }

    void sendTogether(Map<String, ? extends Number> values);

    default void send(String item, double value) {
        sendTogether(Map.of(item, value));
    }

    static Publisher of(Source source) {
        return values -> {
            source.update(values);
            source.flush();
        };
    }
}
