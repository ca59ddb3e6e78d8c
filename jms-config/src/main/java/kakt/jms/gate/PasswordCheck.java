package kakt.jms.gate;

import kakt.jms.broker.Account;
import org.apache.activemq.artemis.utils.SensitiveDataCodec;

/** Runs inside an external broker, whose login.config names it, and checks passwords against Kakt's hashes. */
public final class PasswordCheck implements SensitiveDataCodec<String> {
    @Override
    public boolean verify(char[] password, String hash) {
        return Account.matches(hash, new String(password));
    }

    @Override
    public String encode(Object password) {
        throw new UnsupportedOperationException("only Kakt adds users to this file");
    }

    @Override
    public String decode(Object hash) {
        throw new UnsupportedOperationException("a hash cannot be decoded");
    }
}
