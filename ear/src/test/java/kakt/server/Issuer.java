package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.util.Base64;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.format.Json;
import org.bouncycastle.jcajce.provider.digest.SHA256;

/** An OpenID provider that signs everyone in at once, but holds the client to its secret, its address and PKCE. */
final class Issuer implements AutoCloseable {
    static final String CLIENT = "kakt-dashboard";
    static final String AUDIENCE = "kakt-api";
    static final String SECRET = "hush:${env.HOME} $$+";

    final RSAKey key = newKey();

    private final Map<String, Map<String, String>> requestsByCode = new ConcurrentHashMap<>();
    private final HttpServer server;
    private volatile UnaryOperator<JWTClaimsSet.Builder> nextIdToken = UnaryOperator.identity();

    Issuer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        String described = Json.write(Map.of(
                "issuer", url(),
                "authorization_endpoint", url() + "/authorize",
                "token_endpoint", url() + "/token",
                "jwks_uri", url() + "/keys"));
        server.createContext("/.well-known/openid-configuration", exchange -> answer(exchange, 200, described));
        server.createContext("/keys", exchange -> answer(exchange, 200, new JWKSet(key).toString()));
        server.createContext("/authorize", this::authorize);
        server.createContext("/token", this::redeem);
        server.start();
    }

    Map<String, String> settings() {
        return Map.of(
                "KAKT_OIDC_ISSUER",
                url(),
                "KAKT_OIDC_CLIENT_ID",
                CLIENT,
                "KAKT_OIDC_CLIENT_SECRET",
                SECRET,
                "KAKT_OIDC_AUDIENCE",
                AUDIENCE,
                "KAKT_OIDC_ROLES_CLAIM",
                "/realm_access/roles",
                "KAKT_OIDC_OPERATORS",
                "desk heads, on-call");
    }

    /** Those of a good bearer token. */
    JWTClaimsSet.Builder claims(String... roles) {
        return withRoles(new JWTClaimsSet.Builder(), roles)
                .issuer(url())
                .audience(AUDIENCE)
                .subject("42")
                .claim("preferred_username", "<b>ann</b>")
                .expirationTime(Date.from(Instant.now().plusSeconds(300)));
    }

    static JWTClaimsSet.Builder withRoles(JWTClaimsSet.Builder claims, String... roles) {
        return claims.claim("realm_access", Map.of("roles", List.of(roles)));
    }

    /** An ID token is a viewer's unless this changes it. */
    void amendIdTokens(UnaryOperator<JWTClaimsSet.Builder> change) {
        nextIdToken = change;
    }

    String sign(JWTClaimsSet.Builder claims) {
        return sign(claims, key);
    }

    static String sign(JWTClaimsSet.Builder claims, RSAKey with) {
        var header = new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(with.getKeyID());
        var token = new SignedJWT(header.build(), claims.build());
        try {
            token.sign(new RSASSASigner(with));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    /** All have one name. */
    static RSAKey newKey() {
        try {
            return new RSAKeyGenerator(2048).keyID("current").generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void authorize(HttpExchange exchange) throws IOException {
        Map<String, String> request = fields(exchange.getRequestURI().getRawQuery());
        String code = UUID.randomUUID().toString();
        requestsByCode.put(code, request);
        exchange.getResponseHeaders()
                .add("Location", request.get("redirect_uri") + "?code=" + code + "&state=" + request.get("state"));
        answer(exchange, 302, "{}");
    }

    private void redeem(HttpExchange exchange) throws IOException {
        Map<String, String> grant = fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        Map<String, String> request = requestsByCode.remove(grant.get("code"));
        String login = "Basic " + Base64.encode(CLIENT + ":" + URLEncoder.encode(SECRET, UTF_8));
        byte[] proof = new SHA256.Digest().digest(grant.get("code_verifier").getBytes(UTF_8));
        if (request == null
                || !login.equals(exchange.getRequestHeaders().getFirst("Authorization"))
                || !request.get("redirect_uri").equals(grant.get("redirect_uri"))
                || !request.get("code_challenge").equals(Base64URL.encode(proof).toString())) {
            answer(exchange, 400, Json.write(Map.of("error", "invalid_grant", "error_description", SECRET)));
            return;
        }
        JWTClaimsSet.Builder claims = claims("kakt-viewer").audience(CLIENT).claim("nonce", request.get("nonce"));
        answer(exchange, 200, Json.write(Map.of("id_token", sign(nextIdToken.apply(claims)))));
    }

    private static Map<String, String> fields(String form) {
        return Stream.of(form.split("&"))
                .map(field -> field.split("=", 2))
                .collect(Collectors.toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
    }

    private static void answer(HttpExchange exchange, int status, String json) throws IOException {
        byte[] body = json.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}
