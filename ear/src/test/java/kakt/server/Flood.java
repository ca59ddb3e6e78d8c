package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSContext;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import kakt.server.admin.Administration.Credentials;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** A sender of padded JSON bodies, as fast as its protocol lets it. Each gives 1 to the item named as its source. */
enum Flood {
    CORE,
    HTTP,
    AMQP,
    STOMP;

    /** The last two need Python's clients. */
    static List<Flood> available() {
        return Boolean.getBoolean("kakt.peers") ? List.of(values()) : List.of(CORE, HTTP);
    }

    /** Sends at least one, and returns how many. */
    int send(Credentials source, int bytes, Duration time) throws Exception {
        String json = "{\"values\": {\"" + source.user() + "\": 1}}";
        String body = json + " ".repeat(Math.max(0, bytes - json.length()));
        return switch (this) {
            case CORE -> overCore(source, body.getBytes(UTF_8), time);
            case HTTP ->
                repeat(time, () -> new Rest(source.user(), source.password()).succeed("POST", "publish", body));
            case AMQP, STOMP -> fromPython(source, bytes, time);
        };
    }

    private static int overCore(Credentials source, byte[] body, Duration time) throws Exception {
        try (var factory = new ActiveMQConnectionFactory(source.url());
                JMSContext context = factory.createContext(source.user(), source.password())) {
            return repeat(time, () -> {
                BytesMessage message = context.createBytesMessage();
                message.writeBytes(body);
                return context.createProducer().send(context.createQueue(source.queue()), message);
            });
        }
    }

    private int fromPython(Credentials source, int bytes, Duration time) throws IOException {
        var command = new ProcessBuilder(
                        "/usr/bin/python3",
                        Path.of("src/test/resources/flood.py").toString(),
                        name(),
                        Integer.toString(TestHome.PORTS.broker()),
                        source.queue(),
                        source.user(),
                        Integer.toString(bytes),
                        Long.toString(time.toSeconds()))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("KAKT_PASSWORD", source.password());
        return Integer.parseInt(new String(command.start().getInputStream().readAllBytes(), UTF_8).strip());
    }

    private static int repeat(Duration time, Callable<?> sending) throws Exception {
        Instant end = Instant.now().plus(time);
        int sent = 0;
        do {
            sending.call();
            sent++;
        } while (Instant.now().isBefore(end));
        return sent;
    }
}
