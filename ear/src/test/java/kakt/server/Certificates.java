package kakt.server;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A certificate authority for one run of the tests, which writes PEM files. */
final class Certificates {
    static final Duration VALID = Duration.ofDays(1);

    private static final X500Name ISSUER = new X500Name("CN=Kakt's tests");

    /** The one that the tests' servers and clients trust. */
    static final Certificates TRUSTED = new Certificates();

    private final KeyPair own = keys("EC");
    private final Path file;

    Certificates() {
        try {
            file = pem(sign(draft(ISSUER, own, VALID)
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(true))));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    Path file() {
        return file;
    }

    X509CertificateHolder issue(KeyPair keys, Duration valid, String... hosts) throws IOException {
        GeneralName[] names = Stream.of(hosts)
                .map(host ->
                        new GeneralName(host.matches("[\\d.]+") ? GeneralName.iPAddress : GeneralName.dNSName, host))
                .toArray(GeneralName[]::new);
        return sign(draft(new X500Name("CN=server"), keys, valid)
                .addExtension(Extension.subjectAlternativeName, false, new GeneralNames(names)));
    }

    /** The variables of a server with a certificate for these hosts. */
    Map<String, String> settings(String... hosts) throws IOException {
        KeyPair keys = keys("RSA");
        return Map.of(
                "KAKT_TLS_CERT", pem(issue(keys, VALID, hosts)).toString(),
                "KAKT_TLS_KEY", pem(keys.getPrivate()).toString());
    }

    static KeyPair keys(String algorithm) {
        try {
            var generator = KeyPairGenerator.getInstance(algorithm);
            generator.initialize(algorithm.equals("RSA") ? 2048 : 256);
            return generator.generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The file's name has characters that a URL must escape. */
    static Path pem(Object... blocks) throws IOException {
        Path file = Files.createTempFile(Path.of("target").toAbsolutePath(), "a+b & c%", ".pem");
        try (var out = new JcaPEMWriter(Files.newBufferedWriter(file))) {
            for (Object block : blocks) {
                out.writeObject(block);
            }
        }
        return file;
    }

    private static X509v3CertificateBuilder draft(X500Name subject, KeyPair keys, Duration valid) {
        Instant now = Instant.now();
        return new JcaX509v3CertificateBuilder(
                ISSUER,
                BigInteger.valueOf(System.nanoTime()).abs(),
                Date.from(now.minus(Duration.ofDays(2))),
                Date.from(now.plus(valid)),
                subject,
                keys.getPublic());
    }

    private X509CertificateHolder sign(X509v3CertificateBuilder draft) {
        try {
            return draft.build(new JcaContentSignerBuilder("SHA256withECDSA").build(own.getPrivate()));
        } catch (OperatorCreationException e) {
            throw new IllegalStateException(e);
        }
    }
}
