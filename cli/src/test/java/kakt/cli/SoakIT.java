package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kakt.cli.Vitals.MEGABYTE;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kakt.cli.server.Target;
import kakt.client.Connections;
import kakt.format.Quantities;
import kakt.jms.Destinations;
import kakt.jms.server.ServerHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A {@link Siege} with no kills, plus polls, an open event stream and, in its third eighth, a flood. */
@EnabledIfSystemProperty(named = "kakt.soak", matches = ".+", disabledReason = "takes as long as -Dkakt.soak says")
class SoakIT {
    private static final int SAMPLES = 24;
    private static final int FLOOD_FROM = 6;
    private static final int FLOOD_SAMPLES = 3;
    private static final int ITEMS = 50;
    private static final int BURST = 4_000;
    private static final int RECKLESS_BURST = 150_000;

    private final long sampleMillis = Quantities.millis(System.getProperty("kakt.soak")) / SAMPLES;
    private final AtomicLong polls = new AtomicLong();
    private final AtomicLong streamedBytes = new AtomicLong();
    private final List<Vitals> samples = new ArrayList<>();

    @Test
    void memoryIsFlatAndDiskIsBounded() throws Exception {
        HttpServer quotes = quotes();
        Path folder = Shell.ROOT.resolve("cli/target/soak-" + System.currentTimeMillis());
        try (Served served = new Served(folder, Served.PORT_OFFSET + 50, Map.of("KAKT_JAVA_OPTS", "-Xmx512m"))) {
            served.start();
            try (Siege siege = new Siege(served, new Random(1))) {
                served.api().apply(otherQueries(quotes), false, false);
                siege.begin();
                CompletableFuture<?> stream = watchTheDashboard(served.target());
                var flood = new FutureTask<>(() -> flood(served));
                sample(served, siege, flood);

                long sent = flood.get();
                assertThat(changes(served, "flood")).as("slowed, not dropped").isEqualTo(sent * ITEMS);
                assertThat(stream).as("the event stream").isNotDone();
                assertThat(List.of(polls.get(), streamedBytes.get())).allMatch(count -> count > 0);
                System.out.printf("%s, %d polls, %d messages in the flood%n", siege.end(), polls.get(), sent);
                expectNoGrowth(siege.alerts());
            }
        } finally {
            quotes.stop(0);
        }
    }

    private void sample(Served served, Siege siege, Runnable flood) throws Exception {
        ServerHome home = new ServerHome(served.shell.folder().resolve("home"));
        long startMillis = System.currentTimeMillis();
        for (int i = 0; i < SAMPLES; i++) {
            if (i == FLOOD_FROM) {
                new Thread(flood).start();
            }
            Thread.sleep(Math.max(0, startMillis + (i + 1) * sampleMillis - System.currentTimeMillis()));
            samples.add(Vitals.of(served.wildFly(), home, served.shell));
            System.out.printf("%5d s: %s, %d alerts%n", (i + 1) * sampleMillis / 1000, samples.get(i), siege.alerts());
        }
    }

    /** History is meant to grow, so the database has an allowance for each alert. A flood fills the thread pools. */
    private void expectNoGrowth(long alerts) {
        List<Vitals> before = samples.subList(FLOOD_FROM - 3, FLOOD_FROM);
        List<Vitals> last = samples.subList(SAMPLES - 3, SAMPLES);
        assertThat(most(last, Vitals::heapBytes)).isLessThan(most(before, Vitals::heapBytes) + 32 * MEGABYTE);
        assertThat(most(samples, Vitals::heapBytes)).isLessThan(200 * MEGABYTE);
        assertThat(most(last, Vitals::threads)).isLessThan(most(before, Vitals::threads) + 64);
        assertThat(most(samples, Vitals::databaseBytes)).isLessThan(32 * MEGABYTE + 2_000 * alerts);
        assertThat(most(samples, Vitals::brokerBytes)).isLessThan(512 * MEGABYTE);
    }

    private static long most(List<Vitals> some, ToLongFunction<Vitals> figure) {
        return some.stream().mapToLong(figure).max().orElseThrow();
    }

    /** Returns how many messages the first sender got out in its time. */
    private long flood(Served served) throws Exception {
        long endMillis = System.currentTimeMillis() + FLOOD_SAMPLES * sampleMillis;
        long sent = 0;
        try (Connection connection = connect(served, "flood")) {
            for (; System.currentTimeMillis() < endMillis; sent += BURST) {
                burst(connection, "flood", BURST);
            }
        }
        // This one gives up on its own buffer before the server has read it, so only the server's heap is of interest.
        try (Connection connection = connect(served, "reckless")) {
            burst(connection, "reckless", RECKLESS_BURST);
        }
        return sent;
    }

    /** It asks for no credit, and waits for the broker only when the session closes. */
    private static void burst(Connection connection, String source, int messages) throws JMSException {
        List<String> items = items(source);
        try (Session session = connection.createSession()) {
            MessageProducer producer = session.createProducer(session.createQueue(Destinations.inbound(source)));
            for (int i = 0; i < messages; i++) {
                String value = "\": " + i % 1000;
                producer.send(session.createTextMessage(items.stream()
                        .map(item -> "\"" + item + value)
                        .collect(Collectors.joining(", ", "{\"values\": {", "}}"))));
            }
        }
    }

    private static Connection connect(Served served, String source) throws IOException, JMSException {
        return Connections.open(served.target().brokerUrl(), source, served.password(source));
    }

    private static List<String> items(String source) {
        return IntStream.range(0, ITEMS)
                .mapToObj(i -> source.substring(0, 1) + i)
                .toList();
    }

    private static long changes(Served served, String source) throws IOException {
        return served.api().sources().stream()
                .filter(status -> status.name().equals(source))
                .findAny()
                .orElseThrow()
                .changes();
    }

    private CompletableFuture<?> watchTheDashboard(Target target) {
        String login = Base64.getEncoder().encodeToString((target.user() + ":" + target.password()).getBytes(UTF_8));
        HttpRequest request = HttpRequest.newBuilder(target.url().resolve("/api/dashboard/live/queries"))
                .header("Authorization", "Basic " + login)
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(
                        request,
                        BodyHandlers.ofByteArrayConsumer(
                                part -> part.ifPresent(bytes -> streamedBytes.addAndGet(bytes.length))));
    }

    private static String otherQueries(HttpServer quotes) {
        return """
                queries:
                  - {name: polled, items: [quote], when: sum > 0}
                  - {name: flooded, items: %s, when: sum > 1000000}
                sources:
                  - {name: flood, items: %1$s, stale-after: 1000h}
                  - {name: quotes, items: [quote], poll: {url: 'http://127.0.0.1:%d/{item}', value: /last, rate: 20/s}}
                """.formatted(items("flood"), quotes.getAddress().getPort());
    }

    private HttpServer quotes() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            polls.incrementAndGet();
            byte[] body = ("{\"last\": " + Math.sin(System.currentTimeMillis() / 1000.0) + "}").getBytes(UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        return server;
    }
}
