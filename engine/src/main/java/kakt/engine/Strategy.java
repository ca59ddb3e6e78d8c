package kakt.engine;

import java.util.Arrays;
import java.util.Locale;

/** The protocol that an aggregator runs. A source that can only push, or only be polled, does so under any of them. */
public enum Strategy {
    BANDS,
    PULL,
    HYBRID,
    PUSH_CEA,
    PUSH_CEA_ONE_SIDED,
    PULL_CEA,
    HY_CEA,
    /** PushCEA with the smaller windows that the paper offers against thrashing. */
    PUSH_CEA_SHRUNK,
    /** PullCEA with neither redistribution. */
    PULL_CEA_PLAIN,
    /** PullCEA that redistributes only the slack of slow items. */
    PULL_CEA_SLOW,
    /** HyCEA that keeps its first choice of items to push. */
    HY_CEA_STATIC;

    /** Throws an IllegalArgumentException that lists the names, if this is none of them. */
    public static Strategy named(String name) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.toString().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no strategy '" + name + "'; choose from " + Arrays.toString(values())));
    }

    /** Whether a source that can do both is polled for all its items. */
    public boolean prefersPolling() {
        return this == PULL || this == PULL_CEA || this == PULL_CEA_PLAIN || this == PULL_CEA_SLOW;
    }

    /** Whether it is meant for sources that push some items and are polled for the rest. */
    public boolean isHybrid() {
        return this == HYBRID || this == HY_CEA || this == HY_CEA_STATIC;
    }

    /** Whether it is one of the CAQT paper's, which know nothing of selectors. */
    public boolean isFromThePaper() {
        return this != BANDS && this != PULL && this != HYBRID;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
