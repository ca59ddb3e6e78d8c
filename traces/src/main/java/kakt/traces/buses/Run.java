package kakt.traces.buses;

import org.jspecify.annotations.Nullable;

/**
 * How one policy did under one load.
 *
 * @param busIntervalMs null for a policy with no timetable
 * @param knee whether this is the longest interval whose response is within 1.5 times the best timetable's
 * @param bytes sent over all links, until the last answer
 */
public record Run(
        Policy policy,
        int commonality,
        long queryIntervalMs,
        @Nullable Long busIntervalMs,
        boolean knee,
        double meanResponseMs,
        long bytes) {

    public enum Policy {
        TIMETABLE,
        ADAPTIVE,
        UNICAST
    }
}
