package kakt.server;

import static kakt.server.Certificates.TRUSTED;
import static kakt.server.Certificates.VALID;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.HashMap;
import java.util.Map;
import kakt.jms.server.Exposure;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.sec.ECPrivateKey;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.util.io.pem.PemObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The settings are only read here; nothing listens. */
class ExposureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KAKT_LISTEN            | 0.0.0.0          | in the clear
            KAKT_LISTEN            | 192.0.2.1        | in the clear
            KAKT_LISTEN            | ${env.HOME}      | an IPv4 address
            KAKT_LISTEN            | ::               | an IPv4 address
            KAKT_HOST              | kakt.example:443 | no port
            KAKT_TLS_KEY           | key.pem          | must be set together
            KAKT_TLS_CA            | missing.pem      | cannot be read
            KAKT_TLS_CA            | pom.xml          | PEM certificates
            KAKT_OPERATOR_PASSWORD | admin            | at least 16
            """)
    void aWrongOrUnsafeSettingIsRefused(String variable, String value, String cause) {
        expectRefusal(Map.of(variable, value), cause);
    }

    @Test
    void anAddressOffLoopbackNeedsTlsOrTheWaiver() throws IOException {
        expectAcceptance(Map.of("KAKT_LISTEN", "0.0.0.0", "KAKT_PLAINTEXT", "true"));
        expectRefusal(Map.of("KAKT_LISTEN", "0.0.0.0", "KAKT_PLAINTEXT", "false"), "in the clear");

        Map<String, String> settings = new HashMap<>(TRUSTED.settings("*.example.org"));
        settings.put("KAKT_LISTEN", "0.0.0.0");
        expectRefusal(settings, "set KAKT_HOST to a name that the certificate is for: *.example.org");
        settings.put("KAKT_HOST", "kakt.example.org");
        expectAcceptance(settings);
    }

    @Test
    void aKeyIsReadInEachFormThatToolsWrite() throws IOException {
        KeyPair rsa = Certificates.keys("RSA");
        KeyPair ec = Certificates.keys("EC");
        for (KeyPair keys : new KeyPair[] {rsa, ec}) {
            Path both = Certificates.pem(
                    new JcaPKCS8Generator(keys.getPrivate(), null), TRUSTED.issue(keys, VALID, "localhost"));
            expectAcceptance(files(both, both));
        }
        expectAcceptance(files(certificate(rsa), Certificates.pem(rsa.getPrivate())));

        PrivateKeyInfo info = PrivateKeyInfo.getInstance(ec.getPrivate().getEncoded());
        var curve = info.getPrivateKeyAlgorithm().getParameters().toASN1Primitive();
        var secret = ((java.security.interfaces.ECPrivateKey) ec.getPrivate()).getS();
        Path ofOpenSsl = Certificates.pem(
                new PemObject("EC PARAMETERS", curve.getEncoded()),
                new PemObject("EC PRIVATE KEY", new ECPrivateKey(256, secret, curve).getEncoded()));
        expectAcceptance(files(certificate(ec), ofOpenSsl));
    }

    @Test
    void filesThatCouldServeNobodyAreRefused() throws IOException {
        KeyPair keys = Certificates.keys("RSA");
        Path key = Certificates.pem(keys.getPrivate());

        expectRefusal(files(certificate(Certificates.keys("RSA")), key), "is not the key of");
        expectRefusal(files(certificate(Certificates.keys("EC")), key), "is not the key of");
        expectRefusal(files(key, key), "holds no PEM certificate");
        expectRefusal(files(certificate(keys), certificate(keys)), "holds no PEM key");
        expectRefusal(files(Certificates.pem(TRUSTED.issue(keys, VALID.negated(), "localhost")), key), "expired");
    }

    private static Path certificate(KeyPair keys) throws IOException {
        return Certificates.pem(TRUSTED.issue(keys, VALID, "localhost"));
    }

    private static Map<String, String> files(Path certificate, Path key) {
        return Map.of("KAKT_TLS_CERT", certificate.toString(), "KAKT_TLS_KEY", key.toString());
    }

    private static void expectAcceptance(Map<String, String> settings) {
        assertThatCode(() -> Exposure.of(settings)).doesNotThrowAnyException();
    }

    private static void expectRefusal(Map<String, String> settings, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Exposure.of(settings))
                .withMessageContaining(cause);
    }
}
