package kakt.traces.sim;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SplittableRandom;

/** A virtual clock, and the messages that are under way. */
final class Network {
    /** One direction between two ends. */
    final class Link {
        private long lastArrivalMs = Long.MIN_VALUE;

        void send(Runnable arrival) {
            lastArrivalMs = Math.max(lastArrivalMs, nowMs + delay.draw(random));
            underway.add(new Message(lastArrivalMs, sent++, arrival));
        }
    }

    private record Message(long arrivalMs, long number, Runnable arrival) {}

    private final Delay delay;
    private final SplittableRandom random;
    private final PriorityQueue<Message> underway =
            new PriorityQueue<>(Comparator.comparingLong(Message::arrivalMs).thenComparingLong(Message::number));
    private long nowMs = Long.MIN_VALUE;
    private long sent;

    Network(Delay delay, long seed) {
        this.delay = delay;
        random = new SplittableRandom(seed);
    }

    long nowMs() {
        return nowMs;
    }

    void advanceTo(long timeMs) {
        nowMs = Math.max(nowMs, timeMs);
    }

    long nextArrivalMs() {
        return underway.isEmpty() ? Long.MAX_VALUE : underway.element().arrivalMs();
    }

    void deliverNext() {
        Message message = underway.remove();
        advanceTo(message.arrivalMs());
        message.arrival().run();
    }
}
