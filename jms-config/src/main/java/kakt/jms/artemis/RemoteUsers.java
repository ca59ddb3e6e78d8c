package kakt.jms.artemis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kakt.jms.broker.Account;
import kakt.jms.server.SetupException;
import org.apache.activemq.artemis.api.core.JsonUtil;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.json.JsonArray;

/**
 * The users of an external broker, which keeps a copy of the realm in files of its own. It is given hashes, never
 * passwords. It will not show a hash, so each user has a second role that is a digest of it: that way a node which takes
 * over changes only what differs, and disconnects nobody else.
 */
final class RemoteUsers extends Users {
    /** The broker tells a changed file by its time, which is coarser than the clock that it compares it with. */
    private static final long FILE_CLOCK_MILLIS = 20;

    private final Map<String, Set<String>> roles = new HashMap<>();

    RemoteUsers(ActiveMQServerControl control, Path logins, String ownUser) throws Exception {
        super(control, logins);
        JsonArray users = JsonUtil.readJsonArray(control.listUser(""));
        for (int i = 0; i < users.size(); i++) {
            JsonArray own = users.getJsonObject(i).getJsonArray("roles");
            roles.put(
                    users.getJsonObject(i).getString("username"),
                    IntStream.range(0, own.size()).mapToObj(own::getString).collect(Collectors.toSet()));
        }
        if (roles.containsKey(ownUser)) {
            throw new SetupException(lacks("etc/login.config"));
        }
    }

    static String lacks(String file) {
        return "the broker lacks Kakt's " + file
                + "; copy the archive's broker folder into its instance, and restart it";
    }

    @Override
    void align() throws Exception {
        Set<String> strangers = new HashSet<>(roles.keySet());
        for (Account account : accounts()) {
            strangers.remove(account.user());
            admitted(account);
        }
        for (String user : strangers) {
            expelled(user);
        }
    }

    @Override
    void admitted(Account account) throws Exception {
        List<String> wanted = List.of(
                account.role(),
                "kakt.hash." + UUID.nameUUIDFromBytes(account.hash().getBytes(UTF_8)));
        if (!Set.copyOf(wanted).equals(roles.get(account.user()))) {
            String hash = "ENC(" + account.hash() + ")";
            Thread.sleep(FILE_CLOCK_MILLIS);
            if (roles.containsKey(account.user())) {
                control.resetUser(account.user(), hash, String.join(",", wanted), true);
            } else {
                control.addUser(account.user(), hash, String.join(",", wanted), true);
            }
            roles.put(account.user(), Set.copyOf(wanted));
            disconnect(account.user());
        }
    }

    @Override
    void expelled(String user) throws Exception {
        if (roles.containsKey(user)) {
            Thread.sleep(FILE_CLOCK_MILLIS);
            control.removeUser(user);
            roles.remove(user);
            disconnect(user);
        }
    }
}
