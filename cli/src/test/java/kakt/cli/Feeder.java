package kakt.cli;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import kakt.client.Source;
import kakt.format.Json;
import kakt.jms.Destinations;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/**
 * A process that publishes one source until it is killed, or its parent is. Before each update it appends the values to
 * the source's {@link Diary}, and afterwards whether they are known to have left.
 */
final class Feeder {
    enum Kind {
        CLIENT,
        PLAIN,
        BODIES
    }

    /** While a file of this name exists, values stay as they are. */
    static final String HOLD = "hold";

    private static final long STEP_MILLIS = 20;
    private static final long RETRY_MILLIS = 300;

    private final Path folder;
    private final String url;
    private final String name;
    private final Kind kind;
    private final Random random;
    private final long originMillis;
    private Source client;
    private JMSContext plain;

    private Feeder(Path folder, String url, String name, Kind kind, long originMillis) {
        this.folder = folder;
        this.url = url;
        this.name = name;
        this.kind = kind;
        this.originMillis = originMillis;
        random = new Random(name.hashCode());
    }

    /** Takes the folder, the broker's URL, the time at which ramps are zero, and pairs of a name and a kind. */
    public static void main(String[] arguments) throws IOException {
        for (int i = 3; i < arguments.length; i += 2) {
            Feeder feeder = new Feeder(
                    Path.of(arguments[0]),
                    arguments[1],
                    arguments[i],
                    Kind.valueOf(arguments[i + 1]),
                    Long.parseLong(arguments[2]));
            new Thread(feeder::runOrHalt).start();
        }
        System.in.readAllBytes();
        Runtime.getRuntime().halt(0);
    }

    private void runOrHalt() {
        try (PrintStream diary =
                new PrintStream(new FileOutputStream(Diary.file(folder, name).toFile(), true))) {
            boolean delivered = false;
            while (true) {
                if (!delivered || !Files.exists(folder.resolve(HOLD))) {
                    delivered = step(diary);
                }
                Thread.sleep(delivered ? STEP_MILLIS : RETRY_MILLIS);
            }
        } catch (IOException | InterruptedException | RuntimeException e) {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    private boolean step(PrintStream diary) {
        try {
            connect();
            long now = System.currentTimeMillis();
            Map<String, Double> values = values(now);
            diary.print(Json.write(new Diary.Entry(now, values)) + "\n");
            if (publish(values, now)) {
                diary.print(Json.write(new Diary.Entry(System.currentTimeMillis(), Map.of())) + "\n");
            }
            return true;
        } catch (JMSRuntimeException e) {
            hangUp();
            return false;
        }
    }

    /** A wave that crosses often, a drift that windows can hide, and a ramp that dates the values in a sum. */
    private Map<String, Double> values(long now) {
        double seconds = (now - originMillis) / 1000.0;
        double turns = seconds / (1.3 + Math.floorMod(name.hashCode(), 7) * 0.37);
        Map<String, Double> values = new LinkedHashMap<>();
        values.put(name + ".wave", rounded(10 * Math.sin(2 * Math.PI * turns) + random.nextGaussian() * 0.2));
        values.put(name + ".drift", rounded(100 * Math.sin(turns / 2) + random.nextGaussian() * 0.05));
        values.put(name + ".ramp", seconds);
        return values;
    }

    /** The client library reconnects by itself, and then sends the latest values. */
    private boolean publish(Map<String, Double> values, long now) {
        if (kind == Kind.CLIENT) {
            client.update(values, now);
            return client.isConnected();
        }
        var queue = plain.createQueue(Destinations.inbound(name));
        if (kind == Kind.BODIES) {
            plain.createProducer().send(queue, Json.write(Map.of("time", now, "values", values)));
        } else {
            values.forEach((item, value) -> plain.createProducer()
                    .setProperty("item", item)
                    .setProperty("value", value.doubleValue())
                    .setProperty("time", now)
                    .send(queue, ""));
        }
        return true;
    }

    private void connect() {
        if (kind == Kind.CLIENT && client == null) {
            client = Source.connect(url, name, System.getenv(name));
        } else if (kind != Kind.CLIENT && plain == null) {
            var factory = new ActiveMQConnectionFactory(url);
            factory.setUseTopologyForLoadBalancing(false);
            plain = factory.createContext(name, System.getenv(name));
        }
    }

    private void hangUp() {
        if (plain != null) {
            plain.close();
            plain = null;
        }
    }

    private static double rounded(double value) {
        return Math.round(value * 1e6) / 1e6;
    }
}
