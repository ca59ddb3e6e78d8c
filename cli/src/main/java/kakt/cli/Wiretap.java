package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import kakt.engine.Decimal;
import kakt.engine.Outcome;
import kakt.engine.alert.Alert;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.engine.wire.Report;
import kakt.jms.codec.Codec;
import kakt.traces.sim.Observer;

/** Weighs a backtest's messages in the server's own encoding, and hands on its alerts. */
final class Wiretap implements Observer {
    interface AlertSink {
        void alert(long atMs, Alert alert);
    }

    private final AlertSink alerts;
    private Frame last = new Frame(Frame.Kind.BEAT, 0, 0, 0, 0, false, List.of());
    private long bytes;

    Wiretap(AlertSink alerts) {
        this.alerts = alerts;
    }

    /** The bodies alone, without the headers of JMS or HTTP. */
    long bytes() {
        return bytes;
    }

    @Override
    public void alert(long atMs, Alert alert) {
        alerts.alert(atMs, alert);
    }

    @Override
    public void frame(long atMs, Frame frame) {
        last = frame;
        bytes += size(frame);
    }

    @Override
    public void order(long atMs, Order order) {
        bytes += Codec.ORDER.encode(order).length;
    }

    @Override
    public void beats(long atMs, long count) {
        Frame beat = new Frame(
                Frame.Kind.BEAT, last.session(), last.sequence(), last.epoch(), last.applied(), false, List.of());
        bytes += count * size(beat);
    }

    /** What an HTTP source replies is not known, so a poll weighs its items' names and a frame that reports them. */
    @Override
    public void poll(long atMs, Outcome.PollRequest request) {
        List<Report> reports = request.items().stream()
                .map(item -> new Report(item, Decimal.ZERO, atMs, 0, 0, 0))
                .toList();
        bytes += String.join(",", request.items()).getBytes(UTF_8).length;
        bytes += size(new Frame(Frame.Kind.REPORTS, 0, 0, 0, 0, false, reports));
    }

    private static int size(Frame frame) {
        return Codec.FRAMES.encode(List.of(frame)).length;
    }
}
