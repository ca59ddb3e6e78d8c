package kakt.server.login;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import kakt.jms.broker.Account;

/** The named viewers and operators. The server's own operator is not among them, and cannot be revoked. */
@ApplicationScoped
public class Users {
    /** What HTTP Basic, STOMP and a log line all carry unchanged. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,63}");

    private static final Set<String> ROLES = Set.of(Account.VIEWER, Account.OPERATOR);

    public record User(String name, String role) {}

    /** A user with the password, which is shown once. */
    public record NewUser(String user, String role, String password) {
        @Override
        public String toString() {
            return user;
        }
    }

    @Inject
    private Logins logins;

    public List<User> all() {
        return logins.all().stream()
                .filter(account -> account.source().isEmpty())
                .map(account -> new User(account.user(), account.role()))
                .sorted(Comparator.comparing(User::name))
                .toList();
    }

    /** Returns nothing if the user exists and is not to be rotated. */
    public Optional<NewUser> add(String name, String role, boolean rotate) {
        if (!NAME.matcher(name).matches() || name.toLowerCase(Locale.ROOT).startsWith(Account.RESERVED_PREFIX)) {
            throw new IllegalArgumentException("a user's name has up to 64 ASCII letters, digits and . _ @ -, begins"
                    + " with a letter or a digit, and does not begin with '" + Account.RESERVED_PREFIX + "'");
        }
        if (!ROLES.contains(role)) {
            throw new IllegalArgumentException("the role must be viewer or operator");
        }
        return logins.issue(name, role, rotate).map(login -> new NewUser(name, role, login.password()));
    }

    /** Returns whether there was such a user. */
    public boolean revoke(String name) {
        return logins.find(name).filter(account -> account.source().isEmpty()).isPresent() && logins.revoke(name);
    }
}
