package kakt.server.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import kakt.engine.Event;
import kakt.engine.memory.Change;
import kakt.engine.source.ScriptAgent.Reading;
import kakt.engine.wire.Partial;
import kakt.engine.wire.Report;

/**
 * Reckons the bytes on the link of each source that keeps quiet inside windows: each body as it is, plus a usual size
 * for what its protocol puts around it. TCP and TLS are left out. Any thread may call it.
 */
@ApplicationScoped
public class Tolls {
    // As counted on the sockets of the Python source and of the client library.
    private static final int AROUND_A_POST = 385;
    private static final int A_CALL_TO_LISTEN = 320;
    private static final int AROUND_A_VALUE_IN_JSON = "{'values':{'':}}".length();
    private static final int AROUND_FRAMES = 310;
    private static final int AROUND_AN_ORDER = 270;
    private static final int AROUND_A_VALUE_IN_A_FRAME = 60;

    /**
     * One source's bytes, in both directions, since the server started.
     *
     * @param bytes with heartbeats, orders and set-up
     * @param bytesIfStreamed had it sent each change in a message of its own, and no heartbeat
     */
    public record Toll(String source, long bytes, long bytesIfStreamed) {
        private Toll plus(Toll more) {
            return new Toll(source, bytes + more.bytes, bytesIfStreamed + more.bytesIfStreamed);
        }
    }

    private final Map<String, Toll> tolls = new ConcurrentHashMap<>();

    public List<Toll> all() {
        return tolls.values().stream()
                .sorted(Comparator.comparing(Toll::source))
                .toList();
    }

    public void posted(String source, List<Reading> readings, String body, String reply) {
        long streamed = readings.stream()
                .mapToLong(reading -> (long) reading.changes()
                        * (AROUND_A_POST + AROUND_A_VALUE_IN_JSON + size(reading.item() + reading.value())))
                .sum();
        add(source, AROUND_A_POST + size(body) + size(reply), streamed);
    }

    public void listened(String source) {
        add(source, A_CALL_TO_LISTEN, 0);
    }

    /** A message of the client library has arrived with these events. */
    public void framed(String source, long bodyBytes, List<Event> events) {
        long streamed = 0;
        for (Event event : events) {
            if (event instanceof Event.FrameArrived arrived) {
                for (Report report : arrived.frame().reports()) {
                    streamed += Partial.isName(report.item())
                            ? 0
                            : (long) report.changes()
                                    * (AROUND_FRAMES
                                            + AROUND_A_VALUE_IN_A_FRAME
                                            + report.item().length());
                }
            }
        }
        add(source, AROUND_FRAMES + bodyBytes, streamed);
    }

    public void ordered(String source, long bodyBytes) {
        add(source, AROUND_AN_ORDER + bodyBytes, 0);
    }

    public void follow(Change change) {
        if (change instanceof Change.DropSource drop) {
            tolls.remove(drop.source());
        }
    }

    private void add(String source, long bytes, long bytesIfStreamed) {
        tolls.merge(source, new Toll(source, bytes, bytesIfStreamed), Toll::plus);
    }

    private static int size(String text) {
        return text.getBytes(UTF_8).length;
    }
}
