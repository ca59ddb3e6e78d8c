package kakt.traces.backtest;

import java.util.Set;
import java.util.stream.Collectors;
import kakt.engine.Outcome;
import kakt.engine.alert.Alert;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.traces.sim.Observer;

/** Counts messages, and passes everything on. What a {@link Setup#pool} says or is told counts once per item. */
final class Meter implements Observer {
    private final Set<String> pooled;
    private final Referee referee;
    private final Observer next;
    private long pushed;
    private long polls;
    private long heartbeats;

    Meter(Setup setup, Referee referee, Observer next) {
        pooled = setup.scenario().plan().sources().stream()
                .filter(source -> source.name().equals(setup.pool()))
                .flatMap(source -> source.items().stream())
                .collect(Collectors.toSet());
        this.referee = referee;
        this.next = next;
    }

    long messages() {
        return pushed + 2 * polls;
    }

    long polls() {
        return polls;
    }

    long heartbeats() {
        return heartbeats;
    }

    @Override
    public void alert(long atMs, Alert alert) {
        if (alert.state() == Alert.State.FIRING || alert.state() == Alert.State.RESOLVED) {
            referee.announce(atMs, alert.query(), alert.state() == Alert.State.FIRING);
        }
        next.alert(atMs, alert);
    }

    @Override
    public void frame(long atMs, Frame frame) {
        boolean apart = !frame.reports().isEmpty()
                && pooled.contains(frame.reports().get(0).item());
        pushed += apart ? frame.reports().size() : 1;
        next.frame(atMs, frame);
    }

    @Override
    public void order(long atMs, Order order) {
        boolean apart = !order.grants().isEmpty()
                && pooled.contains(order.grants().get(0).item());
        pushed += apart ? order.grants().size() : 1;
        next.order(atMs, order);
    }

    @Override
    public void poll(long atMs, Outcome.PollRequest request) {
        polls++;
        next.poll(atMs, request);
    }

    @Override
    public void beats(long atMs, long count) {
        heartbeats += count;
        next.beats(atMs, count);
    }
}
