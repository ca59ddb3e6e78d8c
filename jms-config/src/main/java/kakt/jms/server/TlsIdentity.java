package kakt.jms.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;

/** A server's certificate chain and its key, from PEM files. What is wrong is an {@link IllegalArgumentException}. */
final class TlsIdentity {
    private static final Map<String, String> SIGNATURES = Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA");
    private static final Set<Integer> HOST_NAMES = Set.of(GeneralName.dNSName, GeneralName.iPAddress);

    private final List<X509Certificate> chain = new ArrayList<>();
    private final List<String> names;
    private final PrivateKey key;

    /** Both may be the same file. */
    TlsIdentity(Path certificateFile, Path keyFile) {
        try {
            for (Object block : blocks(certificateFile)) {
                if (block instanceof X509CertificateHolder certificate) {
                    chain.add(new JcaX509CertificateConverter().getCertificate(certificate));
                }
            }
            require(!chain.isEmpty(), certificateFile + " holds no PEM certificate");
            Instant end = chain.get(0).getNotAfter().toInstant();
            require(end.isAfter(Instant.now()), "the certificate in " + certificateFile + " expired at " + end);
            names = names(chain.get(0));
            require(!names.isEmpty(), "the certificate in " + certificateFile + " has no subject alternative name");
            key = key(keyFile);
            require(isOwnKey(), keyFile + " is not the key of the first certificate in " + certificateFile);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException(
                    certificateFile + " and " + keyFile + " are no certificate and key: " + e.getMessage(), e);
        }
    }

    /** The host names and addresses that it is for. */
    List<String> names() {
        return names;
    }

    boolean isFor(String host) {
        String wildcard = host.replaceFirst("^[^.]+", "*");
        return names.stream().anyMatch(name -> name.equalsIgnoreCase(host) || name.equalsIgnoreCase(wildcard));
    }

    void saveKeyStore(Path file, String password) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setKeyEntry("kakt", key, password.toCharArray(), chain.toArray(X509Certificate[]::new));
            store.store(out, password.toCharArray());
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException("each certificate must be followed by its issuer's, if by any", e);
        }
    }

    void saveCertificate(Path file) throws IOException {
        try (var out = new JcaPEMWriter(Files.newBufferedWriter(file))) {
            out.writeObject(chain.get(0));
        }
    }

    private boolean isOwnKey() throws GeneralSecurityException {
        String algorithm = SIGNATURES.get(key.getAlgorithm());
        if (algorithm == null
                || !key.getAlgorithm().equals(chain.get(0).getPublicKey().getAlgorithm())) {
            require(algorithm != null, "the key must be an RSA or an EC key, as browsers take no other");
            return false;
        }
        Signature signature = Signature.getInstance(algorithm);
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(chain.get(0).getPublicKey());
        try {
            return signature.verify(signed);
        } catch (SignatureException ofAnotherSize) {
            return false;
        }
    }

    private static List<String> names(X509Certificate certificate) throws CertificateException {
        return Objects.requireNonNullElse(certificate.getSubjectAlternativeNames(), List.<List<?>>of()).stream()
                .filter(name -> HOST_NAMES.contains((Integer) name.get(0)))
                .map(name -> name.get(1).toString())
                .toList();
    }

    private static PrivateKey key(Path file) throws IOException {
        var converter = new JcaPEMKeyConverter().setAlgorithmMapping(X9ObjectIdentifiers.id_ecPublicKey, "EC");
        for (Object block : blocks(file)) {
            if (block instanceof PrivateKeyInfo key) {
                return converter.getPrivateKey(key);
            } else if (block instanceof PEMKeyPair pair) {
                return converter.getPrivateKey(pair.getPrivateKeyInfo());
            }
        }
        throw new IllegalArgumentException(file + " holds no PEM key that is free of a passphrase");
    }

    private static List<Object> blocks(Path file) throws IOException {
        require(Files.isReadable(file), file + " cannot be read");
        try (var pem = new PEMParser(Files.newBufferedReader(file, ISO_8859_1))) {
            List<Object> blocks = new ArrayList<>();
            for (Object block = pem.readObject(); block != null; block = pem.readObject()) {
                blocks.add(block);
            }
            return blocks;
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
