package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kakt.format.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** OpenID Connect against a mock provider, on the server that has TLS. */
class SecuredIT extends TlsStories {
    private static final String OPERATORS = "desk heads";

    @AfterEach
    void restoreTheIssuer() {
        issuer.amendIdTokens(UnaryOperator.identity());
    }

    @Test
    void aTokensClaimGivesItsRole() {
        String operators = issuer.sign(issuer.claims("other", OPERATORS));
        String viewers = issuer.sign(issuer.claims("kakt-viewer"));

        assertThat(Rest.send(withToken("session", operators)).body()).contains("<b>ann</b>", "operator");
        assertThat(status(change(withToken("sources", operators)))).isEqualTo(204);
        assertThat(status(withToken("queries", viewers))).isEqualTo(200);
        assertThat(status(change(withToken("sources", viewers)))).isEqualTo(403);
        assertThat(status(withToken("listen", operators))).isEqualTo(403);
        assertThat(status(withToken("queries", issuer.sign(issuer.claims("kakt-operator", "operator")))))
                .isEqualTo(403);
    }

    @Test
    void everyOtherTokenIsRefused() throws JOSEException {
        var keyedByThePublicKey = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), good().build());
        keyedByThePublicKey.sign(new MACSigner(issuer.key.toPublicKey().getEncoded()));
        Map<String, String> tokens = Map.of(
                "issuer", issuer.sign(good().issuer("http://127.0.0.1")),
                "audience", issuer.sign(good().audience(Issuer.CLIENT)),
                "no audience", issuer.sign(good().audience(List.of())),
                "signature", Issuer.sign(good(), Issuer.newKey()),
                "alg none", new PlainJWT(good().build()).serialize(),
                "alg HS256", keyedByThePublicKey.serialize(),
                "expired", issuer.sign(good().expirationTime(inSeconds(-10))),
                "no expiry", issuer.sign(good().expirationTime(null)),
                "not yet valid", issuer.sign(good().notBeforeTime(inSeconds(100))),
                "no JWT", "hush");

        tokens.forEach((fault, token) -> {
            HttpResponse<String> refusal = Rest.send(withToken("queries", token));
            assertThat(refusal.statusCode()).as(fault).isEqualTo(401);
            assertThat(refusal.body()).doesNotContain(token);
        });
        assertThat(status(Rest.anonymous("/api/queries").header("Authorization", "Bearer " + issuer.sign(good()))))
                .as("on a server with no provider")
                .isEqualTo(401);
    }

    @Test
    void aStreamEndsWhenItsTokenExpires() {
        String token = issuer.sign(good().expirationTime(inSeconds(3)));

        assertThat(Rest.sendLater(withToken("dashboard/live/pulse", token)))
                .succeedsWithin(Duration.ofSeconds(30))
                .satisfies(stream -> assertThat(stream.body()).contains("data:"));
    }

    @Test
    void aSessionServesOnlyItsOwnSiteAndEndsWithSigningOut() {
        issuer.amendIdTokens(claims -> Issuer.withRoles(claims, OPERATORS));
        HttpResponse<String> signedIn = signIn();
        assertThat(signedIn.headers().allValues("Set-Cookie"))
                .anySatisfy(cookie -> assertThat(cookie)
                        .containsIgnoringCase("; secure")
                        .contains("kakt-session=", "HttpOnly", "SameSite=Lax"));
        String session = cookie(signedIn, "kakt-session");

        assertThat(status(change(withCookie("/api/sources", session)))).isEqualTo(204);
        for (String[] header : AccessIT.FROM_ANOTHER_SITE) {
            assertThat(status(change(withCookie("/api/sources", session)).headers(header)))
                    .isEqualTo(403);
        }

        assertThat(status(withCookie("/api/session", session).DELETE())).isEqualTo(204);
        assertThat(status(withCookie("/api/queries", session))).isEqualTo(401);
    }

    @Test
    void aSignInCountsOnlyOnceAndInTheBrowserThatBeganIt() {
        HttpResponse<String> begun = Rest.send(at("/"));
        String back = location(Rest.send(at(location(begun))));
        String own = cookie(begun, "kakt-attempt");

        assertThat(status(at(back))).isEqualTo(401);
        assertThat(status(withCookie(back, cookie(Rest.send(at("/")), "kakt-attempt"))))
                .isEqualTo(401);
        assertThat(status(withCookie(back, own))).isEqualTo(302);
        HttpResponse<String> again = Rest.send(withCookie(back, own));
        assertThat(again.statusCode()).isEqualTo(503);
        assertThat(again.body()).contains("HTTP 400").doesNotContain("hush");
    }

    @Test
    void anIdTokenNeedsTheNonceTheClientAndARole() {
        issuer.amendIdTokens(claims -> claims.claim("nonce", "another"));
        assertThat(signIn().statusCode()).isEqualTo(401);
        issuer.amendIdTokens(claims -> claims.audience(Issuer.AUDIENCE));
        assertThat(signIn().statusCode()).isEqualTo(401);
        issuer.amendIdTokens(Issuer::withRoles);
        assertThat(signIn().statusCode()).isEqualTo(403);
    }

    @Test
    void nothingElseIsOpenAndPasswordsStillWork() {
        for (String path : List.of("/index.html", "/js/main.js", "/api/queries", "/signed-in", "/password")) {
            assertThat(status(at(path))).as(path).isEqualTo(401);
        }
        assertThat(Rest.send(at("/password")).headers().firstValue("WWW-Authenticate"))
                .hasValue("Basic realm=\"Kakt\"");
        assertThat(secured.succeed("GET", "session", "")).contains("kakt.operator");
    }

    @Test
    @EnabledIfSystemProperty(named = BrowserTest.SWITCH, matches = "true", disabledReason = "needs Chromium")
    void aViewerSignsInWithABrowserAndFindsNoControls() throws IOException {
        secured.succeed("POST", "apply", "queries: [{name: seen, items: [V], when: sum >= 10}]");
        secured.succeed("POST", "silences", "{\"query\": \"seen\", \"for\": \"1h\"}");
        Browser browser = closedLater(new Browser(secured.url()));
        browser.resize(1280, 800);

        for (String place : List.of("queries", "silences", "query?name=seen")) {
            browser.open(place);
            eventually(() -> assertThat(browser.texts("main").toString()).contains("seen", "ilence"));
            assertThat(browser.texts("button, .button"))
                    .doesNotContain("New query", "Edit", "Copy", "Silence", "Delete", "End silence");
        }
        assertThat(browser.texts("#user")).containsExactly("<b>ann</b> · viewer");
        browser.click("Sign out");
        eventually(() -> assertThat(browser.texts("h1")).containsExactly("Signed out"));

        String otto = Json.read(
                        secured.succeed("POST", "users", "{\"name\": \"otto\", \"role\": \"operator\"}"),
                        JsonNode.class)
                .get("password")
                .asText();
        browser.visit(URI.create(secured.url().toString().replace("//", "//otto:" + otto + "@") + "/password"));
        eventually(() -> assertThat(browser.texts(".button")).contains("New query"));
        assertThat(browser.errors()).isEmpty();
    }

    private static HttpResponse<String> signIn() {
        HttpResponse<String> begun = Rest.send(at("/"));
        return Rest.send(withCookie(location(Rest.send(at(location(begun)))), cookie(begun, "kakt-attempt")));
    }

    private static JWTClaimsSet.Builder good() {
        return issuer.claims(OPERATORS);
    }

    private static Date inSeconds(int seconds) {
        return Date.from(Instant.now().plusSeconds(seconds));
    }

    private static HttpRequest.Builder at(String address) {
        return HttpRequest.newBuilder(secured.url().resolve(URI.create(address)));
    }

    private static HttpRequest.Builder withToken(String path, String token) {
        return at("/api/" + path).header("Authorization", "Bearer " + token);
    }

    private static HttpRequest.Builder withCookie(String address, String cookie) {
        return at(address).header("Cookie", cookie);
    }

    private static HttpRequest.Builder change(HttpRequest.Builder sources) {
        return sources.PUT(HttpRequest.BodyPublishers.ofString("[]"));
    }

    private static int status(HttpRequest.Builder request) {
        return Rest.send(request).statusCode();
    }

    private static String location(HttpResponse<String> redirect) {
        return redirect.headers().firstValue("Location").orElseThrow(() -> new AssertionError(redirect.body()));
    }

    private static String cookie(HttpResponse<String> response, String name) {
        return response.headers().allValues("Set-Cookie").stream()
                .filter(cookie -> cookie.startsWith(name + "="))
                .map(cookie -> cookie.replaceFirst(";.*", ""))
                .findAny()
                .orElseThrow(() -> new AssertionError(response.body()));
    }
}
