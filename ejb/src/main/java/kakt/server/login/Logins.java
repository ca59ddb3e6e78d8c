package kakt.server.login;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import kakt.jms.Destinations;
import kakt.jms.broker.Account;
import kakt.jms.broker.Broker;
import kakt.jms.broker.Login;
import kakt.jms.server.Passwords;
import kakt.server.link.Links;
import kakt.server.store.Database;
import kakt.server.store.LoginBook;

/**
 * The logins of sources and named users. The database holds them, and broker and REST check a copy, so nobody is locked
 * out while the database is down. A change reaches the database first. Any thread may call it.
 */
@ApplicationScoped
public class Logins {
    private final Map<String, Account> accounts = new ConcurrentHashMap<>();

    @Inject
    private LoginBook book;

    @Inject
    private Database database;

    @Inject
    private Links links;

    /** Makes the copy equal to the database, and revokes the logins of sources that are not among these. */
    public synchronized void reconcile(Set<String> sources) {
        Broker broker = links.broker();
        List<Account> copied = broker.accounts();
        accounts.clear();
        book.open(copied).forEach(account -> accounts.put(account.user(), account));
        database.sync();
        copied.stream()
                .map(Account::user)
                .filter(user -> !accounts.containsKey(user))
                .forEach(broker::expel);
        Set<Account> current = new HashSet<>(copied);
        for (Account account : all()) {
            if (account.source().filter(source -> !sources.contains(source)).isPresent()) {
                revoke(account.user());
            } else if (!current.contains(account)) {
                broker.admit(account);
            }
        }
    }

    public Collection<Account> all() {
        return List.copyOf(accounts.values());
    }

    public Optional<Account> find(String user) {
        return Optional.ofNullable(accounts.get(user));
    }

    /** Is true until the user's present password is replaced or revoked. */
    public BooleanSupplier lease(String user) {
        Optional<Account> present = find(user);
        return () -> find(user).equals(present);
    }

    /** Returns nothing if the source has a login that is not to be rotated. */
    public Optional<Login> issueToSource(String source, boolean rotate) {
        return issue(Destinations.user(source), Account.roleOf(source), rotate);
    }

    /** Returns whether the source had a login. A user of the same name keeps theirs. */
    public synchronized boolean revokeFromSource(String source) {
        String user = Destinations.user(source);
        return find(user).flatMap(Account::source).isPresent() && revoke(user);
    }

    /** A new password closes the connections that used the old one. */
    synchronized Optional<Login> issue(String user, String role, boolean rotate) {
        var login = new Login(user, Passwords.fresh());
        Account account = Account.of(login, role);
        Account old = accounts.get(user);
        if (old != null && !old.source().equals(account.source())) {
            String owner = old.source().isPresent() ? "a source" : "a user";
            throw new IllegalArgumentException(owner + " logs in as '" + user + "' already; choose another name");
        }
        if (old != null && !rotate) {
            return Optional.empty();
        }
        book.save(account);
        database.sync();
        links.broker().admit(account);
        accounts.put(user, account);
        return Optional.of(login);
    }

    synchronized boolean revoke(String user) {
        book.drop(user);
        database.sync();
        links.broker().expel(user);
        return accounts.remove(user) != null;
    }
}
