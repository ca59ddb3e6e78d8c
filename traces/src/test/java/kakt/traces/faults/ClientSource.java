package kakt.traces.faults;

import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.SourceAgent;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;

/** A process that uses the client library. */
final class ClientSource extends Source {
    private SourceAgent agent;
    private long spokeAtMillis;
    private long beatDueMillis;

    ClientSource(Truth truth, Server server, SourceSpec spec, List<String> items) {
        super(truth, server, spec, items);
    }

    @Override
    void begin() {
        agent = new SourceAgent(clock.micros(), /* lockstep= */ false);
        beatDueMillis = Turn.NEVER;
        reconnect();
    }

    @Override
    void update(Map<String, Decimal> values) {
        values.forEach((item, value) -> agent.update(item, value, clock.millis()));
        say(agent.land());
    }

    @Override
    void order(Order order) {
        fromServer.send(() -> {
            if (isRunning()) {
                say(agent.obey(order));
            }
        });
    }

    @Override
    void reconnect() {
        if (isRunning()) {
            say(agent.startOver());
        }
    }

    @Override
    void leave() {
        say(agent.close());
    }

    private void say(Frame frame) {
        if (frame != null) {
            int version = truth.version();
            spokeAtMillis = stage.nowMillis();
            toServer.send(() -> server.broker.enqueue(new Event.FrameArrived(name(), frame), version));
        }
        if (spokeAtMillis + agent.beatMillis() < beatDueMillis) {
            beatDueMillis = spokeAtMillis + agent.beatMillis();
            stage.at(beatDueMillis, inThisProcess(this::beat));
        }
    }

    private void beat() {
        if (beatDueMillis <= stage.nowMillis()) {
            beatDueMillis = Turn.NEVER;
            say(spokeAtMillis + agent.beatMillis() <= stage.nowMillis() ? agent.beat() : null);
        }
    }
}
