package kakt.jms.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The database and the broker that a server uses in place of its own. Users and passwords are not here: the server
 * reads them from its environment, so they reach no file or command line.
 *
 * @param databaseUrl PostgreSQL's JDBC URL, or null for H2
 * @param brokerUrl where sources reach an external Artemis, or null for the embedded one
 */
public record Parts(@Nullable String databaseUrl, @Nullable String brokerUrl) {
    public static final Parts EMBEDDED = new Parts(null, null);

    public static final String DATABASE_URL = "KAKT_DATABASE_URL";
    public static final String DATABASE_USER = "KAKT_DATABASE_USER";
    public static final String DATABASE_PASSWORD = "KAKT_DATABASE_PASSWORD";
    public static final String BROKER_URL = "KAKT_BROKER_URL";
    public static final String BROKER_USER = "KAKT_BROKER_USER";
    public static final String BROKER_PASSWORD = "KAKT_BROKER_PASSWORD";

    /** The system property that is false in a server whose broker is external. */
    public static final String OWN_BROKER = "kakt.broker.embedded";

    static final String DATABASE_OVERLAY = "postgresql";
    static final String BROKER_OVERLAY = "without-broker";

    private static final Pattern DATABASE = Pattern.compile("(?i)(?:jdbc:)?postgres(?:ql)?://([^/?]+/[^/?]+(\\?.*)?)");
    private static final Pattern CREDENTIALS = Pattern.compile("(?i)//[^/?]*@|[?&;](user|password|sslpassword)=");
    private static final Pattern PLACE = Pattern.compile("tcp://[^\\s?;,()]+:\\d+");
    private static final Pattern BROKER = Pattern.compile("\\(?" + PLACE + ".*");
    private static final Pattern TLS = Pattern.compile("[?&;]sslEnabled=true");

    /** Refuses wrong settings with an {@link IllegalArgumentException} that names the variable and quotes none. */
    public static Parts of(Map<String, String> environment) {
        String database = environment.getOrDefault(DATABASE_URL, "").strip();
        String broker = environment.getOrDefault(BROKER_URL, "").strip();
        if (!database.isEmpty()) {
            require(environment, DATABASE_URL, DATABASE_USER, DATABASE_PASSWORD);
            refuseExpressions(environment, DATABASE_URL, DATABASE_USER, DATABASE_PASSWORD);
        }
        if (!broker.isEmpty()) {
            require(environment, BROKER_URL, BROKER_USER, BROKER_PASSWORD, "KAKT_OPERATOR_PASSWORD");
        }
        return new Parts(database.isEmpty() ? null : jdbc(database), broker.isEmpty() ? null : forSources(broker));
    }

    List<String> overlays() {
        List<String> names = new ArrayList<>();
        if (databaseUrl != null) {
            names.add(DATABASE_OVERLAY);
        }
        if (brokerUrl != null) {
            names.add(BROKER_OVERLAY);
        }
        return names;
    }

    /** Hibernate is told the dialect, or a database that is down would fail it before Kakt can say why. */
    Map<String, String> bootProperties() {
        String ownBroker = Boolean.toString(brokerUrl == null);
        return databaseUrl == null
                ? Map.of(OWN_BROKER, ownBroker)
                : Map.of(
                        OWN_BROKER,
                        ownBroker,
                        "kakt.database.url",
                        databaseUrl,
                        "hibernate.dialect",
                        "org.hibernate.dialect.PostgreSQLDialect");
    }

    private static String jdbc(String url) {
        refuseCredentials(url, DATABASE_URL, DATABASE_USER, DATABASE_PASSWORD);
        var parts = DATABASE.matcher(url);
        if (!parts.matches()) {
            throw new IllegalArgumentException(DATABASE_URL + " must be like postgresql://db.example.org:5432/kakt");
        }
        return "jdbc:postgresql://" + parts.group(1);
    }

    /** The other options name this machine's key stores and their passwords. */
    private static String forSources(String url) {
        refuseCredentials(url, BROKER_URL, BROKER_USER, BROKER_PASSWORD);
        if (!BROKER.matcher(url).matches()) {
            throw new IllegalArgumentException(
                    BROKER_URL + " must be like tcp://mq.example.org:61616, with ?sslEnabled=true for TLS");
        }
        List<String> places =
                PLACE.matcher(url).results().map(MatchResult::group).toList();
        String bare = places.size() == 1 ? places.get(0) : "(" + String.join(",", places) + ")";
        return TLS.matcher(url).find() ? bare + "?sslEnabled=true" : bare;
    }

    private static void refuseCredentials(String url, String variable, String user, String password) {
        if (CREDENTIALS.matcher(url).find()) {
            throw new IllegalArgumentException(
                    variable + " is logged, so it may hold no user or password; set " + user + " and " + password);
        }
    }

    private static void require(Map<String, String> environment, String cause, String... variables) {
        for (String variable : variables) {
            if (environment.getOrDefault(variable, "").isBlank()) {
                throw new IllegalArgumentException(cause + " needs " + variable + " too");
            }
        }
    }

    private static void refuseExpressions(Map<String, String> environment, String... variables) {
        for (String variable : variables) {
            if (environment.getOrDefault(variable, "").contains("${")) {
                throw new IllegalArgumentException(variable + " may not hold '${', which WildFly would fill in");
            }
        }
    }
}
