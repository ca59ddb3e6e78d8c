package kakt.jms.artemis;

import java.nio.file.Path;
import kakt.jms.tls.Authorities;

/** Lets Artemis check another broker's certificate against the server's own CA file. */
final class Trust {
    private Trust() {}

    /** For a connection that this process makes. A URL that names a trust store stays as it is. */
    static String addTo(String url) {
        String store = System.getProperty(Authorities.STORE_PROPERTY);
        return store == null || !url.contains(Authorities.TLS_OPTION) || url.contains("trustStorePath=")
                ? url
                : url + "&" + Authorities.options(Path.of(store));
    }
}
