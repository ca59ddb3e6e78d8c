package kakt.server.turn;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import kakt.server.link.Retries;
import kakt.server.notify.Couriers;
import kakt.server.outlet.AlertTopic;
import kakt.server.source.Addresses;
import kakt.server.store.Database;
import kakt.server.store.Store;

/** Brings the store, the broker and the aggregator up before the first message is delivered. */
@Singleton
@Startup
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class Boot {
    @Inject
    private Database database;

    @Inject
    private Store store;

    @Inject
    private Addresses addresses;

    @Inject
    private Driver driver;

    @Inject
    private AlertTopic alertTopic;

    @Inject
    private Retries retries;

    @Inject
    private Couriers couriers;

    @PostConstruct
    void start() {
        database.migrate();
        addresses.reconcile(store.memory().sources());
        driver.restart();
        alertTopic.wake();
        couriers.start();
    }

    @PreDestroy
    void stop() {
        retries.stop();
    }
}
