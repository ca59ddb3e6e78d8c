package kakt.engine.source;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.feed.Feeds;
import kakt.engine.query.Names;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Grant;
import kakt.engine.wire.Order;
import kakt.engine.wire.Partial;
import kakt.engine.wire.Report;
import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/**
 * A source's side of the protocol. Not thread-safe. Send every frame that it returns, in order. While cut off,
 * keep calling {@code update}, drop the frames, and call {@link #startOver} once connected and subscribed again.
 */
public final class SourceAgent {
    private final boolean lockstep;
    private final boolean sumsStandAlone;
    private final Map<String, ItemGauge> items = new LinkedHashMap<>();
    private final Map<String, SumGauge> sums = new HashMap<>();
    private final List<Gauge> touched = new ArrayList<>();
    private @Nullable ItemGauge latest;
    private long session;
    private long sequence;
    private long epoch;
    private long applied;
    private long beatMillis = Order.DEFAULT_BEAT_MILLIS;

    /** The session must be higher than any that this source has used; the time in microseconds will do. */
    public SourceAgent(long session, boolean lockstep) {
        this(session, lockstep, false);
    }

    private SourceAgent(long session, boolean lockstep, boolean sumsStandAlone) {
        this.session = session;
        this.lockstep = lockstep;
        this.sumsStandAlone = sumsStandAlone;
    }

    /** For the slow links between hubs: a partial sum mutes its items, and travels without them. */
    public static SourceAgent ofHub(long session) {
        return new SourceAgent(session, false, true);
    }

    /** Notes a value, to be judged by {@link #land}. Allocates nothing for a known item; refuses what Decimal does. */
    public void update(String item, double value, long timeMillis) {
        Decimal.check(value);
        update(gauge(item), value, null, timeMillis, 1);
    }

    public void update(String item, Decimal value, long timeMillis) {
        update(item, value, timeMillis, 1);
    }

    /** Notes a value that stands for so many changes, of which the earlier ones were not seen. */
    void update(String item, Decimal value, long timeMillis, int changes) {
        update(gauge(item), value.doubleValue(), value.fitsDouble() ? null : value, timeMillis, changes);
    }

    /** For each item, edges strictly between which it may move, whatever the others do within theirs, unreported. */
    Map<String, Span> windows() {
        Map<String, Span> windows = new LinkedHashMap<>();
        items.forEach((name, item) -> windows.put(name, item.window()));
        return windows;
    }

    /** Lands the updates since the last call together. Returns null, allocating nothing, if all are inside their bands. */
    public @Nullable Frame land() {
        return touched.isEmpty() ? null : landTouched();
    }

    /** Applies an order, or ignores one meant for another session. Not between {@code update} and {@code land}. */
    public @Nullable Frame obey(Order order) {
        boolean ours = order.session() == session || order.session() == Order.ANY_SESSION;
        boolean newEpoch = epoch != 0 && order.epoch() != epoch;
        if (!ours || order.epoch() < epoch) {
            return null;
        }
        if (order.sequence() == Order.START_OVER || order.sequence() > applied + 1 || newEpoch) {
            return startOver();
        }
        return order.sequence() <= applied ? null : apply(order);
    }

    /** Forgets every band and begins a new session. The frame holds every value, or is a beat if there is none. */
    public Frame startOver() {
        session++;
        sequence = 0;
        epoch = 0;
        applied = 0;
        sums.values().forEach(SumGauge::detach);
        sums.clear();
        items.values().forEach(item -> item.reset(lockstep));
        return frame(items.isEmpty() ? Frame.Kind.BEAT : Frame.Kind.REPORTS, List.copyOf(items.values()));
    }

    /** The frame to send when none has been sent for {@link #beatMillis()}, which an order may change. */
    public Frame beat() {
        return frame(Frame.Kind.BEAT, List.of());
    }

    long session() {
        return session;
    }

    /** Throws {@link IllegalArgumentException} if these items would give the source more than it may have. */
    public void requireRoomFor(Collection<String> names) {
        int room = Feeds.MOST_ITEMS_OF_A_SOURCE - items.size();
        if (names.size() > room
                && names.stream().filter(name -> !items.containsKey(name)).count() > room) {
            throw new IllegalArgumentException("a source may have at most " + Feeds.MOST_ITEMS_OF_A_SOURCE + " items");
        }
    }

    public long beatMillis() {
        return beatMillis;
    }

    /** The last frame: every value that the aggregator does not have. */
    public Frame close() {
        return frame(
                Frame.Kind.CLOSING,
                items.values().stream().filter(Gauge::isNews).toList());
    }

    private @Nullable Frame landTouched() {
        int loud = 0;
        for (int i = 0; i < touched.size(); i++) {
            Gauge gauge = touched.get(i);
            gauge.touched = false;
            if (gauge instanceof SumGauge sum) {
                sum.land();
            }
            if (!gauge.isQuiet()) {
                touched.set(loud++, gauge);
            }
        }
        while (touched.size() > loud) {
            touched.remove(touched.size() - 1);
        }
        return loud == 0 ? null : reportTouched();
    }

    private Frame reportTouched() {
        Frame frame = frame(Frame.Kind.REPORTS, touched);
        touched.clear();
        return frame;
    }

    private ItemGauge gauge(String item) {
        if (latest == null || !latest.name.equals(item)) {
            ItemGauge known = items.get(item);
            latest = known != null ? known : newGauge(item);
        }
        return latest;
    }

    private ItemGauge newGauge(String item) {
        if (!sumsStandAlone) {
            requireRoomFor(List.of(item));
        }
        ItemGauge gauge = new ItemGauge(Names.check("item", item));
        gauge.reset(lockstep);
        items.put(item, gauge);
        return gauge;
    }

    private void update(ItemGauge item, double value, @Nullable Decimal exact, long timeMillis, int changes) {
        double before = item.approximation();
        if (item.set(value, exact, timeMillis, changes)) {
            if (!item.isInside(value, value)) {
                touch(item);
            }
            for (int i = 0; i < item.parts.size(); i++) {
                ItemGauge.Part part = item.parts.get(i);
                part.sum().replace(part.weight() * before, part.weight() * value, timeMillis, changes);
                touch(part.sum());
            }
        }
    }

    private void touch(Gauge gauge) {
        if (!gauge.touched) {
            gauge.touched = true;
            touched.add(gauge);
        }
    }

    private @Nullable Frame apply(Order order) {
        epoch = order.epoch();
        applied = order.sequence();
        beatMillis = order.beatMillis();
        order.partials().forEach(this::define);
        for (Grant grant : order.grants()) {
            Gauge gauge = Partial.isName(grant.item()) ? sums.get(grant.item()) : items.get(grant.item());
            if (gauge != null) {
                gauge.obey(grant.rule());
                if (grant.reply() || !gauge.isQuiet()) {
                    touch(gauge);
                }
            }
        }
        if (touched.isEmpty()) {
            return !lockstep && order.wantsAnswer() ? beat() : null;
        }
        touched.forEach(gauge -> gauge.touched = false);
        return reportTouched();
    }

    private void define(Partial partial) {
        SumGauge old = sums.remove(partial.name());
        if (old != null) {
            old.detach();
        }
        if (!partial.weights().isEmpty()
                && items.keySet().containsAll(partial.weights().keySet())) {
            Map<ItemGauge, BigDecimal> weights = new LinkedHashMap<>();
            partial.weights().forEach((item, weight) -> weights.put(gauge(item), weight));
            SumGauge sum = new SumGauge(partial.name(), weights);
            sum.reset(lockstep);
            sums.put(partial.name(), sum);
            touch(sum);
            if (sumsStandAlone) {
                sum.items().forEach(item -> item.obey(BandRule.MUTE));
            }
        }
    }

    /** A partial sum travels with its items, so that alerts can name them and the aggregator can do without it. */
    private Frame frame(Frame.Kind kind, List<? extends Gauge> gauges) {
        List<Report> reports = new ArrayList<>(gauges.size());
        for (Gauge gauge : gauges) {
            reports.add(gauge.report());
        }
        for (Gauge gauge : gauges) {
            if (!sumsStandAlone && gauge instanceof SumGauge sum) {
                sum.items().stream().filter(Gauge::isNews).forEach(item -> reports.add(item.report()));
            }
        }
        return new Frame(kind, session, ++sequence, epoch, applied, lockstep, reports);
    }
}
