package kakt.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.Connection;
import jakarta.jms.InvalidDestinationException;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityException;
import jakarta.jms.JMSSecurityRuntimeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kakt.jms.tls.Authorities;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** How Kakt's own programs connect to its broker. Nothing else in this library knows that the broker is Artemis. */
public final class Connections {
    private static final long PING_MILLIS = 5_000;
    private static final long GIVE_UP_MILLIS = 30_000;

    private static final Pattern CA_OPTION = Pattern.compile("(?<=[?&;])ca=([^&;,)]*)");

    private Connections() {}

    /** Adds the option {@code ca} to a URL that asks for TLS, so that the PEM file's certificates are trusted. */
    public static String trusting(String url, Path authorities) {
        if (!url.contains(Authorities.TLS_OPTION) || CA_OPTION.matcher(url).find()) {
            return url;
        }
        return url + "&ca=" + URLEncoder.encode(authorities.toString(), UTF_8);
    }

    /** Opens and starts a connection. Sends do not wait for the broker unless they are committed. */
    public static Connection open(String url, String user, String password) throws JMSException {
        Matcher ca = CA_OPTION.matcher(url);
        if (!ca.find()) {
            return connect(url, user, password);
        }
        Authorities authorities = Authorities.read(Path.of(URLDecoder.decode(ca.group(1), UTF_8)));
        try {
            Path store = Files.createTempFile("kakt-authorities", ".jks");
            try {
                authorities.save(store);
                String options = Authorities.TLS_OPTION + "&" + Authorities.options(store);
                return connect(ca.replaceAll(Matcher.quoteReplacement(options)), user, password);
            } finally {
                Files.deleteIfExists(store);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("no trust store could be written to the temporary folder", e);
        }
    }

    private static Connection connect(String url, String user, String password) throws JMSException {
        ActiveMQConnectionFactory factory = factory(url);
        factory.setUseTopologyForLoadBalancing(false);
        factory.setClientFailureCheckPeriod(PING_MILLIS);
        factory.setConnectionTTL(GIVE_UP_MILLIS);
        factory.setBlockOnDurableSend(false);
        factory.setProducerWindowSize(-1);
        Connection connection = factory.createConnection(user, password);
        connection.start();
        return connection;
    }

    /** Says in a user's words why a call to the broker failed. */
    public static JMSRuntimeException explain(String url, JMSException failure) {
        String broker = "the broker at " + withoutOptions(url);
        if (failure instanceof JMSSecurityException) {
            return new JMSSecurityRuntimeException(broker + " refused the name or the password", null, failure);
        }
        if (failure instanceof InvalidDestinationException) {
            return new JMSRuntimeException(broker + " has no such source: " + failure.getMessage(), null, failure);
        }
        boolean tls =
                url.contains(Authorities.TLS_OPTION) || CA_OPTION.matcher(url).find();
        String doubt = tls ? ", or its certificate is not trusted for that name: " : ": ";
        return new JMSRuntimeException("cannot reach " + broker + doubt + failure.getMessage(), null, failure);
    }

    private static ActiveMQConnectionFactory factory(String url) {
        try {
            return new ActiveMQConnectionFactory(url);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "'" + withoutOptions(url) + "' is not a broker's URL such as tcp://127.0.0.1:61616", e);
        }
    }

    /** Options may hold a key store's password. */
    private static String withoutOptions(String url) {
        return url.replaceFirst("[?;].*", "");
    }
}
