package kakt.jms.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import kakt.jms.tls.Authorities;
import org.jspecify.annotations.Nullable;

/** Where a server's HTTP side and broker listen, under which name, and whether with TLS. Management stays on loopback. */
public final class Exposure {
    /** Names the CA file with which a server checks other servers, and the command line a remote one. */
    public static final String AUTHORITIES = "KAKT_TLS_CA";

    /** The file in the configuration folder that holds the server's own certificate while it has TLS. */
    static final String CERTIFICATE_FILE = "certificate.pem";

    private static final String LISTEN = "KAKT_LISTEN";
    private static final String HOST = "KAKT_HOST";
    private static final String CERTIFICATE = "KAKT_TLS_CERT";
    private static final String KEY = "KAKT_TLS_KEY";
    private static final String WAIVER = "KAKT_PLAINTEXT";
    private static final String KEY_STORE_FILE = "identity.p12";
    private static final String TRUST_STORE_FILE = "authorities.jks";
    private static final Pattern IPV4 =
            Pattern.compile("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)");
    private static final Pattern HOST_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9.-]*");

    /** The default: this machine alone, without TLS. */
    public static final Exposure LOOPBACK = of(Map.of());

    private final InetAddress address;
    private final String host;
    private final @Nullable TlsIdentity identity;
    private final @Nullable Authorities authorities;
    private final Optional<String> operatorPassword;

    private Exposure(Function<String, Optional<String>> variables, Optional<String> operatorPassword) {
        this.operatorPassword = operatorPassword;
        address = address(variables.apply(LISTEN).orElse(Ports.HOST));
        identity = identity(variables.apply(CERTIFICATE), variables.apply(KEY));
        if (identity == null
                && !address.isLoopbackAddress()
                && !variables.apply(WAIVER).orElse("").equalsIgnoreCase("true")) {
            throw new IllegalArgumentException(LISTEN + " would send passwords over the network in the clear; set "
                    + CERTIFICATE + " and " + KEY + ", or " + WAIVER + "=true if something else protects them");
        }
        host = host(variables.apply(HOST), address, identity);
        authorities = variables
                .apply(AUTHORITIES)
                .map(Path::of)
                .map(Authorities::read)
                .orElse(null);
    }

    /** Refuses wrong or unsafe settings with an {@link IllegalArgumentException} that names the cause. */
    public static Exposure of(Map<String, String> environment) {
        return new Exposure(
                name -> Optional.ofNullable(environment.get(name))
                        .map(String::strip)
                        .filter(value -> !value.isEmpty()),
                Passwords.chosen(environment));
    }

    InetAddress address() {
        return address;
    }

    Optional<String> operatorPassword() {
        return operatorPassword;
    }

    String url(Ports ports) {
        return (identity == null ? "http://" : "https://") + host + ":" + ports.http();
    }

    String brokerUrl(Ports ports) {
        return "tcp://" + host + ":" + ports.broker() + (identity == null ? "" : "?" + Authorities.TLS_OPTION);
    }

    List<String> overlays(boolean ownBroker) {
        if (identity == null) {
            return List.of();
        }
        return ownBroker ? List.of("tls", "tls_broker") : List.of("tls");
    }

    /** Writes the stores that WildFly reads into its configuration folder, and returns its boot properties. */
    Map<String, String> install(Path folder) throws IOException {
        Map<String, String> properties = new HashMap<>(Map.of("kakt.listen", address.getHostAddress()));
        OwnerOnly.create(folder);
        for (String earlier : List.of(KEY_STORE_FILE, CERTIFICATE_FILE, TRUST_STORE_FILE)) {
            Files.deleteIfExists(folder.resolve(earlier));
        }
        if (identity != null) {
            String password = Passwords.fresh();
            identity.saveKeyStore(folder.resolve(KEY_STORE_FILE), password);
            identity.saveCertificate(folder.resolve(CERTIFICATE_FILE));
            properties.put("kakt.tls.password", password);
        }
        if (authorities != null) {
            authorities.save(folder.resolve(TRUST_STORE_FILE));
            properties.put(
                    Authorities.STORE_PROPERTY, folder.resolve(TRUST_STORE_FILE).toString());
        }
        return properties;
    }

    private static InetAddress address(String text) {
        String literal = text.equalsIgnoreCase("localhost") ? Ports.HOST : text;
        String refusal = LISTEN + " must be an IPv4 address, or 0.0.0.0 for all, not '" + text + "'";
        if (!IPV4.matcher(literal).matches()) {
            throw new IllegalArgumentException(refusal);
        }
        try {
            return InetAddress.getByName(literal);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException(refusal, e);
        }
    }

    private static @Nullable TlsIdentity identity(Optional<String> certificate, Optional<String> key) {
        if (certificate.isPresent() != key.isPresent()) {
            throw new IllegalArgumentException(CERTIFICATE + " and " + KEY + " must be set together");
        }
        return certificate.isEmpty() ? null : new TlsIdentity(Path.of(certificate.get()), Path.of(key.orElseThrow()));
    }

    private static String host(Optional<String> chosen, InetAddress address, @Nullable TlsIdentity identity) {
        if (chosen.filter(HOST_NAME.asMatchPredicate().negate()).isPresent()) {
            throw new IllegalArgumentException(HOST + " must be a host name or an IPv4 address, with no port");
        }
        if (identity == null) {
            return chosen.orElse(address.isAnyLocalAddress() ? Ports.HOST : address.getHostAddress());
        }
        return chosen.or(() -> Optional.of(address.getHostAddress()).filter(identity::isFor))
                .or(() -> identity.names().stream()
                        .filter(HOST_NAME.asMatchPredicate())
                        .findFirst())
                .filter(identity::isFor)
                .orElseThrow(() -> new IllegalArgumentException("set " + HOST
                        + " to a name that the certificate is for: " + String.join(", ", identity.names())));
    }
}
