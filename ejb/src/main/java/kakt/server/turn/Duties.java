package kakt.server.turn;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import kakt.server.http.Outbound;
import kakt.server.hub.Busways;
import kakt.server.link.Links;
import kakt.server.notify.Couriers;
import kakt.server.outlet.AlertTopic;
import kakt.server.retention.Retention;
import kakt.server.source.Addresses;
import kakt.server.store.Store;

/** All that only the active node does. One thread at a time uses it, and no turn runs meanwhile. */
@ApplicationScoped
class Duties {
    @Inject
    private Retention retention;

    @Inject
    private Store store;

    @Inject
    private Links links;

    @Inject
    private Addresses addresses;

    @Inject
    private Driver driver;

    @Inject
    private AlertTopic alertTopic;

    @Inject
    private Couriers couriers;

    @Inject
    private Busways busways;

    @Inject
    private Outbound outbound;

    private boolean roundsHaveBegun;

    /** A standby must find a wrong setting when it starts, not when it is needed. */
    void readSettings() {
        driver.readSettings();
        retention.readSettings();
        outbound.readSettings();
    }

    /** Brings the broker and the aggregator in step with the store. It is safe to repeat. */
    void takeUp() {
        addresses.reconcile(store.sources());
        links.broker().alignLogins();
        busways.lay(store.network());
        driver.restart();
        alertTopic.wake();
        if (!roundsHaveBegun) {
            couriers.start();
            retention.start();
            roundsHaveBegun = true;
        }
    }
}
