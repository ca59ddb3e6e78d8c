package kakt.jms.tls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The certificates of a PEM file, trusted in place of the JDK's own. */
public final class Authorities {
    /** Among a broker URL's options, this one asks for TLS. */
    public static final String TLS_OPTION = "sslEnabled=true";

    /** The system property that names the trust store with which a server checks other servers' brokers. */
    public static final String STORE_PROPERTY = "kakt.tls.authorities";

    private final KeyStore store;

    private Authorities(KeyStore store) {
        this.store = store;
    }

    /** Refuses a file that is missing or holds no certificate with an {@link IllegalArgumentException}. */
    public static Authorities read(Path pem) {
        try (InputStream in = Files.newInputStream(pem)) {
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("authority-" + store.size(), certificate);
            }
            if (store.size() == 0) {
                throw new IllegalArgumentException("the CA file " + pem + " is empty");
            }
            return new Authorities(store);
        } catch (IOException e) {
            throw new IllegalArgumentException("the CA file " + pem + " cannot be read", e);
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException(
                    "the CA file " + pem + " must hold PEM certificates and nothing else", e);
        }
    }

    /** The options of a broker URL that name a {@link #save saved} store. Artemis decodes each value twice. */
    public static String options(Path saved) {
        return "trustStoreType=JKS&trustStorePath="
                + URLEncoder.encode(URLEncoder.encode(saved.toString(), UTF_8), UTF_8);
    }

    public SSLContext context() {
        try {
            var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JDK has no TLS", e);
        }
    }

    /** Writes a trust store, which is the only form in which Artemis takes them. It holds no secret. */
    public void save(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            store.store(out, new char[0]);
        } catch (GeneralSecurityException e) {
            throw new IOException("the trust store " + file + " cannot be written", e);
        }
    }
}
