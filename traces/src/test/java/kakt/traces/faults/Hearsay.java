package kakt.traces.faults;

import java.util.ArrayList;
import java.util.List;
import kakt.engine.wire.Frame;

/**
 * How old one aggregator's knowledge of one item may rightly be, going by the messages that it has been given. It is
 * worked out from the messages alone. All ages are versions of the {@link Truth}.
 */
final class Hearsay {
    /**
     * @param told when the item had the value that the aggregator was last told, which counts while it is silent
     * @param vouched when its source last showed that it was within its bounds
     */
    private record Age(int told, int vouched) {}

    private record Past(Age age, long untilMillis) {}

    private final List<Past> past = new ArrayList<>();
    private Age age;
    private long toldInSession = -1;
    private long messageId;

    /** What a new aggregator starts from can be no older than this, unless its source stays silent. */
    Hearsay(int version) {
        age = new Age(0, version);
    }

    /** The newest frame of the item's source. Silence about the item vouches for it only within one session. */
    void framed(String item, Frame frame, int version, long nowMillis) {
        if (frame.reports().stream().anyMatch(report -> report.item().equals(item))) {
            toldInSession = frame.session();
            told(version, nowMillis);
        } else {
            become(new Age(age.told(), isToldIn(frame.session()) ? version : age.told()), nowMillis);
        }
    }

    boolean isToldIn(long session) {
        return toldInSession == session;
    }

    void published(long id, int version, long nowMillis) {
        if (id > messageId) {
            messageId = id;
            told(version, nowMillis);
        }
    }

    void told(int version, long nowMillis) {
        become(new Age(version, version), nowMillis);
    }

    /** The oldest version that may have counted at any of the aggregator's times from the given one on. */
    int since(long millis, boolean silent) {
        int oldest = silent ? age.told() : age.vouched();
        for (int i = past.size() - 1; i >= 0 && past.get(i).untilMillis() >= millis; i--) {
            Age then = past.get(i).age();
            oldest = Math.min(oldest, silent ? then.told() : then.vouched());
        }
        return oldest;
    }

    private void become(Age next, long nowMillis) {
        if (!next.equals(age)) {
            past.add(new Past(age, nowMillis));
            age = next;
        }
    }
}
