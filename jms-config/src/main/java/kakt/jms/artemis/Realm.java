package kakt.jms.artemis;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kakt.jms.broker.Account;
import org.wildfly.security.auth.principal.NamePrincipal;
import org.wildfly.security.auth.realm.FileSystemSecurityRealm;
import org.wildfly.security.auth.server.ModifiableRealmIdentity;
import org.wildfly.security.auth.server.ModifiableRealmIdentityIterator;
import org.wildfly.security.auth.server.RealmUnavailableException;
import org.wildfly.security.authz.MapAttributes;
import org.wildfly.security.authz.RoleDecoder;
import org.wildfly.security.credential.PasswordCredential;
import org.wildfly.security.password.PasswordFactory;
import org.wildfly.security.password.interfaces.SaltedSimpleDigestPassword;
import org.wildfly.security.password.spec.SaltedHashPasswordSpec;

/** The users of broker and REST: a folder that WildFly's file-system realm reads afresh at each login. */
final class Realm {
    private static final String HASH = SaltedSimpleDigestPassword.ALGORITHM_PASSWORD_SALT_DIGEST_SHA_256;

    private final FileSystemSecurityRealm realm;

    Realm(Path folder) {
        realm = FileSystemSecurityRealm.builder().setRoot(folder).setLevels(0).build();
    }

    List<Account> accounts() throws RealmUnavailableException {
        List<Account> accounts = new ArrayList<>();
        try (ModifiableRealmIdentityIterator identities = realm.getRealmIdentityIterator()) {
            while (identities.hasNext()) {
                ModifiableRealmIdentity identity = identities.next();
                try {
                    account(identity).ifPresent(accounts::add);
                } finally {
                    identity.dispose();
                }
            }
        }
        return accounts;
    }

    /** The password changes first, so that an old one never opens a new role. */
    void admit(Account account) throws RealmUnavailableException, GeneralSecurityException {
        var hash = new SaltedHashPasswordSpec(account.digest(), account.salt());
        var credential =
                new PasswordCredential(PasswordFactory.getInstance(HASH).generatePassword(hash));
        var attributes = new MapAttributes();
        attributes.addLast(RoleDecoder.KEY_ROLES, account.role());
        ModifiableRealmIdentity identity = identity(account.user());
        try {
            if (!identity.exists()) {
                identity.create();
            }
            identity.setCredentials(List.of(credential));
            identity.setAttributes(attributes);
        } finally {
            identity.dispose();
        }
    }

    void remove(String user) throws RealmUnavailableException {
        ModifiableRealmIdentity identity = identity(user);
        try {
            if (identity.exists()) {
                identity.delete();
            }
        } finally {
            identity.dispose();
        }
    }

    /** A crash may have left an identity without a password or a role, which opens nothing. */
    private static Optional<Account> account(ModifiableRealmIdentity identity) throws RealmUnavailableException {
        PasswordCredential credential = identity.getCredential(PasswordCredential.class);
        List<String> roles = identity.getAttributes().get(RoleDecoder.KEY_ROLES);
        if (credential == null || roles.isEmpty()) {
            return Optional.empty();
        }
        String user = identity.getRealmIdentityPrincipal().getName();
        return Optional.ofNullable(credential.getPassword(SaltedSimpleDigestPassword.class))
                .map(password -> Account.of(user, roles.get(0), password.getSalt(), password.getDigest()));
    }

    private ModifiableRealmIdentity identity(String user) {
        return realm.getRealmIdentityForUpdate(new NamePrincipal(user));
    }
}
