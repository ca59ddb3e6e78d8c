package kakt.traces.sim;

import java.util.random.RandomGenerator;

/**
 * How long a message is under way. Messages on one link keep their order.
 *
 * @param mostMs zero for lockstep, in which the protocol settles between time stamps
 */
public record Delay(long leastMs, long mostMs) {
    public static final Delay NONE = new Delay(0, 0);

    public Delay {
        if (leastMs < 0 || mostMs < leastMs) {
            throw new IllegalArgumentException("a delay must not be negative");
        }
    }

    long draw(RandomGenerator random) {
        return leastMs == mostMs ? mostMs : random.nextLong(leastMs, mostMs + 1);
    }
}
