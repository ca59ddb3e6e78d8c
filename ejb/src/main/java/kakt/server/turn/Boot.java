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
import kakt.engine.memory.Memory;
import kakt.server.hub.Busways;
import kakt.server.link.Retries;
import kakt.server.notify.Couriers;
import kakt.server.outlet.AlertTopic;
import kakt.server.retention.Retention;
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
    private Retention retention;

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

    @Inject
    private Busways busways;

    @PostConstruct
    void start() {
        database.migrate();
        Memory memory = store.memory();
        addresses.reconcile(memory.sources());
        busways.lay(memory.network());
        driver.restart();
        retention.start();
        alertTopic.wake();
        couriers.start();
    }

    @PreDestroy
    void stop() {
        retries.stop();
    }
}
