package kakt.engine.hub;

import kakt.engine.bus.Network;

/** The times that hubs keep, which all follow from the two that a network declares. */
record Rhythm(Network network) {
    /** The longest that a hub is silent toward one that watches its items. */
    long beatMillis() {
        return network.staleAfterMillis() / 3;
    }

    /** How long an asker bears silence before it asks again. */
    long suspicionMillis() {
        return network.staleAfterMillis() / 2;
    }

    /** How often it goes on asking. */
    long retryMillis() {
        return Math.min(beatMillis(), network.timeoutMillis() / 5);
    }

    long renewalMillis() {
        return 10 * network.staleAfterMillis();
    }

    /** How long a standing sub-query lasts without renewal. */
    long leaseMillis() {
        return 3 * renewalMillis();
    }

    /** How long a receipt may take. It leaves time to answer a request by another route. */
    long patienceMillis() {
        return network.timeoutMillis() / 4;
    }
}
