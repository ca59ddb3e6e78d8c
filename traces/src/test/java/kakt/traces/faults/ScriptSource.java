package kakt.traces.faults;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.ScriptAgent;
import kakt.engine.source.ScriptAgent.Reading;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.engine.wire.Span;
import kakt.traces.faults.Tally.Sight;

/** A script that posts over HTTP and listens for the bell, together with the server's end of its visit. */
final class ScriptSource extends Source {
    private static final long NEW = 0;
    private static final long TIME_OUT_MILLIS = 1_500;

    private final Map<String, Decimal> values = new LinkedHashMap<>();
    private final Map<String, Integer> unposted = new LinkedHashMap<>();
    private final Map<String, Span> windows = new HashMap<>();
    private long ticket;
    private long posts;
    private boolean posting;
    private boolean rung;

    private ScriptAgent visit;
    private long visitedProcess;
    private long validTicket;

    ScriptSource(Truth truth, Server server, SourceSpec spec, List<String> items) {
        super(truth, server, spec, items);
    }

    @Override
    void begin() {
        values.clear();
        startOver();
    }

    @Override
    void update(Map<String, Decimal> latest) {
        values.putAll(latest);
        latest.keySet().forEach(item -> unposted.merge(item, 1, Integer::sum));
        postIfDue();
    }

    @Override
    void order(Order order) {
        if (isVisiting() && (order.session() == visit.session() || order.session() == Order.ANY_SESSION)) {
            visit.receive(order);
            fromServer.send(inThisProcess(this::ring));
        }
    }

    @Override
    void reconnect() {
        if (isRunning()) {
            ring();
        }
    }

    private void startOver() {
        ticket = NEW;
        posting = false;
        windows.clear();
        unposted.clear();
        values.keySet().forEach(item -> unposted.put(item, 1));
        ring();
    }

    private void ring() {
        rung = true;
        postIfDue();
    }

    private void postIfDue() {
        if (!posting && (rung || unposted.keySet().stream().anyMatch(this::isOutside))) {
            List<Reading> readings = new ArrayList<>();
            unposted.forEach((item, changes) -> readings.add(new Reading(item, values.get(item), changes)));
            unposted.clear();
            posting = true;
            rung = false;
            Post post = new Post(++posts, ticket, readings, clock.millis(), truth.version());
            toServer.send(() -> serve(post));
            stage.after(TIME_OUT_MILLIS, ifAwaited(post, this::startOver));
        }
    }

    private boolean isOutside(String item) {
        Span window = windows.get(item);
        double value = values.get(item).doubleValue();
        return window == null || value <= window.low() || value >= window.high();
    }

    private record Post(long number, long ticket, List<Reading> readings, long timeMillis, int version) {}

    private void serve(Post post) {
        if (!server.isUp()) {
            return;
        }
        if (post.ticket() == NEW) {
            visit = new ScriptAgent(server.clock.micros());
            visitedProcess = server.process();
        } else if (!isVisiting() || post.ticket() != validTicket) {
            fromServer.send(ifAwaited(post, this::startOver));
            return;
        }
        stage.tally.saw(Sight.SCRIPT_POST);
        List<Frame> frames = visit.post(post.readings(), post.timeMillis());
        Map<String, Span> granted = visit.newWindows();
        long next = ++validTicket;
        long beatMillis = visit.beatMillis();
        fromServer.send(ifAwaited(post, () -> permitted(next, granted, beatMillis)));
        frames.forEach(frame -> server.broker.enqueue(new Event.FrameArrived(name(), frame), post.version()));
    }

    private void permitted(long next, Map<String, Span> granted, long beatMillis) {
        long answered = posts;
        ticket = next;
        posting = false;
        windows.putAll(granted);
        stage.after(beatMillis, inThisProcess(() -> {
            if (posts == answered) {
                ring();
            }
        }));
        rung |= isVisiting() && visit.wantsPost();
        postIfDue();
    }

    private Runnable ifAwaited(Post post, Runnable action) {
        return () -> {
            if (isRunning() && posting && posts == post.number()) {
                action.run();
            }
        };
    }

    private boolean isVisiting() {
        return visit != null && server.isUp() && visitedProcess == server.process();
    }
}
