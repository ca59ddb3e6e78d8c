package kakt.jms.artemis;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import kakt.jms.broker.Login;
import org.wildfly.security.auth.principal.NamePrincipal;
import org.wildfly.security.auth.realm.FileSystemSecurityRealm;
import org.wildfly.security.auth.server.ModifiableRealmIdentity;
import org.wildfly.security.auth.server.RealmUnavailableException;
import org.wildfly.security.authz.MapAttributes;
import org.wildfly.security.authz.RoleDecoder;
import org.wildfly.security.credential.PasswordCredential;
import org.wildfly.security.password.PasswordFactory;
import org.wildfly.security.password.interfaces.SaltedSimpleDigestPassword;
import org.wildfly.security.password.spec.ClearPasswordSpec;

/** The users of broker and REST: a folder that WildFly's file-system realm reads afresh at each login. */
final class Realm {
    /** Passwords are long and random, so a slow hash would add nothing. */
    private static final String HASH = SaltedSimpleDigestPassword.ALGORITHM_PASSWORD_SALT_DIGEST_SHA_256;

    private final FileSystemSecurityRealm realm;

    Realm(Path folder) {
        realm = FileSystemSecurityRealm.builder().setRoot(folder).setLevels(0).build();
    }

    boolean has(String user) throws RealmUnavailableException {
        ModifiableRealmIdentity identity = identity(user);
        try {
            return identity.exists() && identity.getCredential(PasswordCredential.class) != null;
        } finally {
            identity.dispose();
        }
    }

    void admit(Login login, String role) throws RealmUnavailableException, GeneralSecurityException {
        var clear = new ClearPasswordSpec(login.password().toCharArray());
        var hashed = new PasswordCredential(PasswordFactory.getInstance(HASH).generatePassword(clear));
        var attributes = new MapAttributes();
        attributes.addLast(RoleDecoder.KEY_ROLES, role);
        ModifiableRealmIdentity identity = identity(login.user());
        try {
            if (!identity.exists()) {
                identity.create();
            }
            identity.setAttributes(attributes);
            identity.setCredentials(List.of(hashed));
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

    private ModifiableRealmIdentity identity(String user) {
        return realm.getRealmIdentityForUpdate(new NamePrincipal(user));
    }
}
