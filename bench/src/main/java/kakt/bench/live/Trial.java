package kakt.bench.live;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One design under one load: what was published, what came back, and whether the two agree. */
final class Trial implements AutoCloseable {
    private static final Duration SETTLES_WITHIN = Duration.ofSeconds(3);
    private static final Duration LATEST_ALERT = Duration.ofMillis(10 * Audit.LASTING_MILLIS);

    final Probed load;
    final Player player;

    private final Outlet outlet;
    private final Inbox inbox;
    private final List<String> queries;
    private final List<Flip> flips = new ArrayList<>();
    private int marks;

    /** Begins a trial on new items and queries, so that nothing is left of an earlier one but compiled code. */
    @FunctionalInterface
    interface Starter {
        Trial start() throws IOException, JMSException, InterruptedException;
    }

    private record Flip(String tide, boolean firing, long timeMillis, long dueNanos) {}

    /**
     * @param lasting the crossings that had to be reported
     * @param delaysNanos from when each turn of a tide was due to the arrival of its alert
     */
    record Verdict(Optional<String> fault, int lasting, List<Long> delaysNanos) {
        long slowestMillis() {
            return Collections.max(delaysNanos) / 1_000_000;
        }
    }

    /** @param judges false for a design that only echoes the probes */
    Trial(Probed load, Outlet outlet, Inbox inbox, boolean judges) throws JMSException, InterruptedException {
        this.load = load;
        this.outlet = outlet;
        this.inbox = inbox;
        player = new Player(load, outlet);
        queries = Stream.concat(
                        Stream.of(load.ownQuery()).filter(query -> judges),
                        IntStream.range(0, load.tides()).mapToObj(tide -> load.name(load.tide(tide))))
                .toList();
        drain();
        player.open();
        drain();
    }

    void turnTide(int number, long dueNanos) throws JMSException {
        long nowMillis = System.currentTimeMillis();
        int item = load.tide(number);
        flips.add(new Flip(load.name(item), player.flip(item, nowMillis), nowMillis, dueNanos));
    }

    /** Sends a mark, and waits until no more than so many are on their way. */
    void mark(int underway) throws JMSException, InterruptedException {
        player.flip(load.mark(), System.currentTimeMillis());
        inbox.await(load.name(load.mark()), ++marks - underway);
    }

    void drain() throws JMSException, InterruptedException {
        mark(0);
    }

    /** Call it after {@link #drain}. Only tides can have unfounded alerts: near a limit, mixed-up times may cross it. */
    Verdict judge(long sinceMillis) throws InterruptedException {
        Map<String, List<Audit.Crossing>> truth = player.truth();
        inbox.await(
                () -> queries.stream().allMatch(query -> audit(query, truth, 0).endsRight()), SETTLES_WITHIN);
        List<String> faults = new ArrayList<>();
        int lasting = 0;
        for (String query : queries) {
            Audit audit = audit(query, truth, sinceMillis);
            lasting += audit.lasting().size();
            audit.missed().ifPresent(spell -> faults.add(query + " missed " + describe(spell, sinceMillis)));
            if (!query.equals(load.ownQuery())) {
                audit.unfounded().ifPresent(alert -> faults.add(query + " made up " + describe(alert, sinceMillis)));
            }
            if (!audit.endsRight()) {
                faults.add(query + " ended in the wrong state");
            }
        }
        List<Long> delays = delays(sinceMillis);
        if (delays.isEmpty()) {
            faults.add("no tide was reported");
        } else if (Collections.max(delays) > LATEST_ALERT.toNanos()) {
            faults.add("an alert took more than " + LATEST_ALERT.toMillis() + " ms");
        }
        return new Verdict(faults.stream().findFirst(), lasting, delays);
    }

    @Override
    public void close() throws JMSException {
        try (inbox) {
            outlet.close();
        }
    }

    private List<Long> delays(long sinceMillis) {
        return flips.stream()
                .filter(flip -> flip.timeMillis() >= sinceMillis)
                .flatMap(flip -> inbox.of(flip.tide()).stream()
                        .filter(alert -> alert.firing() == flip.firing() && alert.timeMillis() >= flip.timeMillis())
                        .limit(1)
                        .map(alert -> alert.arrivedNanos() - flip.dueNanos()))
                .toList();
    }

    private Audit audit(String query, Map<String, List<Audit.Crossing>> truth, long sinceMillis) {
        List<Audit.Crossing> alerts = inbox.of(query).stream()
                .map(alert -> new Audit.Crossing(alert.firing(), alert.timeMillis()))
                .toList();
        return new Audit(Objects.requireNonNull(truth.get(query)), alerts, sinceMillis);
    }

    private static String describe(Audit.Crossing crossing, long sinceMillis) {
        return (crossing.firing() ? "firing" : "resolved") + " at " + (crossing.timeMillis() - sinceMillis) + " ms";
    }
}
