package kakt.cli.replay;

import jakarta.jms.JMSException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.client.Link;
import kakt.client.Source;
import kakt.engine.Decimal;

/** Publishes through the client library, as live sources would. Barriers only tell the server the trace's time. */
final class PacedPublisher implements Publisher {
    private final Barriers barriers;
    private final Link link;
    private final Map<String, Source> sources = new HashMap<>();

    PacedPublisher(Barriers barriers, Link link, List<String> names) {
        this.barriers = barriers;
        this.link = link;
        names.forEach(name -> sources.put(name, link.source(name)));
    }

    @Override
    public void publish(long timeMs, Map<String, Map<String, Decimal>> values) {
        values.forEach((name, own) -> {
            Map<String, BigDecimal> numbers = new LinkedHashMap<>();
            own.forEach((item, value) -> numbers.put(item, value.exact()));
            Objects.requireNonNull(sources.get(name)).update(numbers, timeMs);
        });
    }

    @Override
    public void pass(long timeMs) throws JMSException {
        link.flush();
        barriers.post(timeMs);
    }

    @Override
    public void settle(long timeMs) throws JMSException {
        link.flush();
        barriers.ask(timeMs);
    }

    @Override
    public void leave(long timeMs) throws JMSException {
        link.close();
        barriers.ask(timeMs);
    }
}
