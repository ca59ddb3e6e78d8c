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
    HY_CEA;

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
        return this == PULL || this == PULL_CEA;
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
