package kakt.traces.sim;

import java.util.random.RandomGenerator;

/** One direction between two ends of a virtual network. Its messages are delayed, and keep their order. */
public final class Channel {
    private final Agenda agenda;
    private final Delay delay;
    private final RandomGenerator random;
    private long lastArrivalMs = Long.MIN_VALUE;

    public Channel(Agenda agenda, Delay delay, RandomGenerator random) {
        this.agenda = agenda;
        this.delay = delay;
        this.random = random;
    }

    public void send(Runnable arrival) {
        lastArrivalMs = Math.max(lastArrivalMs, agenda.nowMs() + delay.draw(random));
        agenda.at(lastArrivalMs, arrival);
    }
}
