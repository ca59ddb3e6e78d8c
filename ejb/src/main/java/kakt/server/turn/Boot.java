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
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import kakt.jms.server.NodeRole;
import kakt.jms.server.PresentRole;
import kakt.jms.server.ThisServer;
import kakt.server.link.Links;
import kakt.server.link.Retries;
import kakt.server.store.Database;
import kakt.server.store.Store;
import kakt.server.store.Tenure;

/**
 * With the embedded broker, it brings the store, the broker and the aggregator up before the first message is
 * delivered. With an external one, it makes this node a candidate.
 */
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
    private Tenure tenure;

    @Inject
    private Links links;

    @Inject
    private Duties duties;

    @Inject
    private Candidacy candidacy;

    @Inject
    private PresentRole role;

    @Inject
    private Retries retries;

    private FileChannel home;

    @PostConstruct
    void start() {
        try {
            home = ThisServer.home().occupy();
            duties.readSettings();
            database.migrate();
            if (ThisServer.hasOwnBroker()) {
                becomeActive();
            } else {
                candidacy.start();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            Exit.leaveLastWords(e);
            stop();
            throw e;
        }
    }

    @PreDestroy
    void stop() {
        candidacy.stop();
        retries.stop();
        try {
            home.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void becomeActive() {
        if (database.isShared()) {
            store.requireKnown(links.broker().sources());
        }
        store.claim(tenure.holder());
        duties.takeUp();
        role.become(NodeRole.ACTIVE);
    }
}
