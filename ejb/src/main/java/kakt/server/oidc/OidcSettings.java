package kakt.server.oidc;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.server.login.Role;
import org.jspecify.annotations.Nullable;

/**
 * How the operator has set up OpenID Connect.
 *
 * @param audience that of a bearer token; an ID token's is the client
 * @param rolesClaim a claim's name, or a JSON pointer if it begins with a slash
 * @param dashboard the address at which browsers reach the server, if a proxy hides it
 */
record OidcSettings(
        String issuer,
        String clientId,
        @Nullable String clientSecret,
        String audience,
        String scopes,
        String rolesClaim,
        Set<String> operators,
        Set<String> viewers,
        @Nullable Path authorities,
        @Nullable URI dashboard) {
    private static final String PREFIX = "KAKT_OIDC_";

    /** Refuses a wrong value with an {@link IllegalArgumentException} that names its variable. */
    static Optional<OidcSettings> of(Function<String, Optional<String>> variables) {
        Function<String, Optional<String>> own = name -> variables.apply(PREFIX + name);
        Optional<String> client = own.apply("CLIENT_ID");
        if (own.apply("ISSUER").isPresent() != client.isPresent()) {
            throw new IllegalArgumentException(PREFIX + "ISSUER and " + PREFIX + "CLIENT_ID must be set together");
        }
        return own.apply("ISSUER")
                .map(issuer -> new OidcSettings(
                        secure(PREFIX + "ISSUER", issuer).toString(),
                        client.orElseThrow(),
                        own.apply("CLIENT_SECRET").orElse(null),
                        own.apply("AUDIENCE").orElse(client.orElseThrow()),
                        own.apply("SCOPES").orElse("openid profile email"),
                        own.apply("ROLES_CLAIM").orElse("roles"),
                        list(own.apply("OPERATORS").orElse("kakt-operator")),
                        list(own.apply("VIEWERS").orElse("kakt-viewer")),
                        own.apply("CA").map(Path::of).orElse(null),
                        own.apply("DASHBOARD")
                                .map(url -> secure(PREFIX + "DASHBOARD", url))
                                .orElse(null)));
    }

    /** Keys, codes and secrets travel to these addresses, so they may lack TLS only on this machine. */
    static URI secure(String what, String url) {
        if (!url.matches("https://[\\w.-]+(:\\d+)?([/?]\\S*)?|http://(localhost|127(\\.\\d+){3})(:\\d+)?([/?]\\S*)?")) {
            throw new IllegalArgumentException(what + " must be an https:// address, or an http:// one on loopback");
        }
        return URI.create(url);
    }

    /** The claim may be one text or an array of them. */
    Optional<Role> role(JsonNode claims) {
        JsonNode claim = rolesClaim.startsWith("/") ? claims.at(rolesClaim) : claims.path(rolesClaim);
        List<String> held = new ArrayList<>();
        (claim.isArray() ? claim : List.of(claim)).forEach(value -> held.add(value.asText()));
        if (held.stream().anyMatch(operators::contains)) {
            return Optional.of(Role.OPERATOR);
        }
        return held.stream().anyMatch(viewers::contains) ? Optional.of(Role.VIEWER) : Optional.empty();
    }

    @Override
    public String toString() {
        return clientId + " at " + issuer;
    }

    private static Set<String> list(String text) {
        return Stream.of(text.split(","))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }
}
