package kakt.server.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import kakt.format.Json;
import kakt.jms.tls.Authorities;
import kakt.server.http.Calls;
import org.jspecify.annotations.Nullable;

/**
 * The calls to an OpenID provider. It is first asked when it is needed, so the server starts without it. A failure is an
 * {@link IOException} whose message holds no secret. Thread-safe.
 */
final class Provider {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private final OidcSettings settings;
    private final HttpClient http;
    private volatile @Nullable Endpoints endpoints;

    private record Endpoints(URI authorization, URI token, JWKSource<SecurityContext> keys) {}

    Provider(OidcSettings settings) {
        this.settings = settings;
        HttpClient.Builder client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
        Path authorities = settings.authorities();
        if (authorities != null) {
            client.sslContext(Authorities.read(authorities).context());
        }
        http = client.build();
    }

    /** Its signing keys. They are kept for five minutes, and fetched again for a token that names another. */
    JWKSource<SecurityContext> keys() throws IOException {
        return endpoints().keys();
    }

    URI authorization(Map<String, String> parameters) throws IOException {
        URI endpoint = endpoints().authorization();
        return URI.create(endpoint + (endpoint.getQuery() == null ? "?" : "&") + form(parameters));
    }

    /** Returns the ID token, unchecked. */
    String redeem(Map<String, String> grant) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(endpoints().token())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form(grant)));
        String secret = settings.clientSecret();
        if (secret != null) {
            byte[] login = (encoded(settings.clientId()) + ":" + encoded(secret)).getBytes(UTF_8);
            request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
        }
        return fetch(request).path("id_token").asText();
    }

    private Endpoints endpoints() throws IOException {
        Endpoints known = endpoints;
        if (known == null) {
            known = discover();
            endpoints = known;
        }
        return known;
    }

    private Endpoints discover() throws IOException {
        URI address = URI.create(settings.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration");
        JsonNode described = fetch(HttpRequest.newBuilder(address));
        if (!described.path("issuer").asText().equals(settings.issuer())) {
            throw new IOException("its issuer is not spelt exactly as in KAKT_OIDC_ISSUER");
        }
        URI keys = endpoint(described, "jwks_uri");
        return new Endpoints(
                endpoint(described, "authorization_endpoint"),
                endpoint(described, "token_endpoint"),
                JWKSourceBuilder.<SecurityContext>create(
                                keys.toURL(),
                                url -> new Resource(
                                        fetch(HttpRequest.newBuilder(keys)).toString(), null))
                        .refreshAheadCache(false)
                        .build());
    }

    private JsonNode fetch(HttpRequest.Builder request) throws IOException {
        try {
            HttpResponse<String> response = http.sendAsync(
                            request.timeout(TIME_LIMIT).build(), HttpResponse.BodyHandlers.ofString())
                    .orTimeout(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            if (response.statusCode() != 200) {
                throw new IOException(Calls.explain(response));
            }
            return Json.mapper().readTree(response.body());
        } catch (CompletionException e) {
            throw new IOException(Calls.explain(e, TIME_LIMIT), e);
        } catch (JsonProcessingException e) {
            throw new IOException("its answer is not JSON", e);
        }
    }

    private static URI endpoint(JsonNode described, String name) throws IOException {
        try {
            return OidcSettings.secure("its " + name, described.path(name).asText());
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static String form(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + encoded(field.getValue()))
                .collect(Collectors.joining("&"));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
