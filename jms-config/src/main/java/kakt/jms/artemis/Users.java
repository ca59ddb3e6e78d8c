package kakt.jms.artemis;

import java.nio.file.Path;
import java.util.List;
import kakt.jms.broker.Account;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;

/** The users of an embedded broker, which checks the server's own realm. */
class Users {
    final ActiveMQServerControl control;
    private final Realm realm;

    Users(ActiveMQServerControl control, Path logins) {
        this.control = control;
        realm = new Realm(logins);
    }

    final List<Account> accounts() throws Exception {
        return realm.accounts();
    }

    final void admit(Account account) throws Exception {
        realm.admit(account);
        admitted(account);
    }

    final void expel(String user) throws Exception {
        realm.remove(user);
        expelled(user);
    }

    /** Makes the broker's users equal to the realm's, if it keeps its own. */
    void align() throws Exception {}

    void admitted(Account account) throws Exception {
        disconnect(account.user());
    }

    void expelled(String user) throws Exception {
        disconnect(user);
    }

    /** The broker remembers each verdict on a user for some seconds. */
    final void disconnect(String user) throws Exception {
        control.clearAuthenticationCache();
        control.clearAuthorizationCache();
        control.closeConnectionsForUser(user);
    }
}
