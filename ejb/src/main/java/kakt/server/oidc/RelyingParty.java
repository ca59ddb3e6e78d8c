package kakt.server.oidc;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import com.nimbusds.jwt.proc.ExpiredJWTException;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kakt.format.Json;
import kakt.server.login.Caller;
import kakt.server.login.Role;
import kakt.server.oidc.SignInFailure.Kind;
import org.jspecify.annotations.Nullable;

/** Kakt's side of OpenID Connect: bearer tokens, and the code flow with PKCE for browsers. Thread-safe. */
public final class RelyingParty {
    /** After so long a browser goes back to the provider, which may have taken its role away. */
    private static final Duration SESSION = Duration.ofHours(1);

    private static final int CLOCK_SKEW_SECONDS = 5;

    /** Only those with a public key, so neither {@code none} nor a secret that anyone else holds. */
    private static final Set<JWSAlgorithm> ALGORITHMS =
            Set.copyOf(Stream.of(JWSAlgorithm.Family.RSA, JWSAlgorithm.Family.EC)
                    .flatMap(Set::stream)
                    .toList());

    private final OidcSettings settings;
    private final Provider provider;

    private RelyingParty(OidcSettings settings) {
        this.settings = settings;
        provider = new Provider(settings);
    }

    /** Returns nothing if the variables name no provider. */
    public static Optional<RelyingParty> of(Function<String, Optional<String>> variables) {
        return OidcSettings.of(variables).map(RelyingParty::new);
    }

    /** Where browsers reach the server, if the operator has said. */
    public Optional<URI> dashboard() {
        return Optional.ofNullable(settings.dashboard());
    }

    public Caller bearerOf(String token) throws SignInFailure {
        JWTClaimsSet claims = verify(token, settings.audience(), new JWTClaimsSet.Builder());
        return caller(claims, claims.getExpirationTime().toInstant());
    }

    /** Where to send the browser. */
    public URI begin(Attempt attempt, URI callback) throws SignInFailure {
        try {
            return provider.authorization(Map.of(
                    "response_type", "code",
                    "client_id", settings.clientId(),
                    "redirect_uri", callback.toString(),
                    "scope", settings.scopes(),
                    "state", attempt.state(),
                    "nonce", attempt.nonce(),
                    "code_challenge", attempt.challenge(),
                    "code_challenge_method", "S256"));
        } catch (IOException e) {
            throw failed(e.getMessage());
        }
    }

    /** Who came back with this code. */
    public Caller finish(Attempt attempt, URI callback, String code) throws SignInFailure {
        try {
            String token = provider.redeem(Map.of(
                    "grant_type", "authorization_code",
                    "client_id", settings.clientId(),
                    "redirect_uri", callback.toString(),
                    "code", code,
                    "code_verifier", attempt.verifier()));
            var expected = new JWTClaimsSet.Builder().claim("nonce", attempt.nonce());
            return caller(
                    verify(token, settings.clientId(), expected), Instant.now().plus(SESSION));
        } catch (IOException e) {
            throw failed(e.getMessage());
        }
    }

    private JWTClaimsSet verify(String token, String audience, JWTClaimsSet.Builder expected) throws SignInFailure {
        var claims = new DefaultJWTClaimsVerifier<SecurityContext>(
                audience, expected.issuer(settings.issuer()).build(), new HashSet<>(List.of("sub", "exp")));
        claims.setMaxClockSkew(CLOCK_SKEW_SECONDS);
        var processor = new DefaultJWTProcessor<SecurityContext>();
        processor.setJWTClaimsSetVerifier(claims);
        processor.setJWSTypeVerifier(
                new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), null));
        try {
            processor.setJWSKeySelector(new JWSVerificationKeySelector<>(ALGORITHMS, provider.keys()));
            return processor.process(token, null);
        } catch (ExpiredJWTException e) {
            throw new SignInFailure(Kind.BAD_CREDENTIALS, "the token has expired");
        } catch (IOException e) {
            throw failed(e.getMessage());
        } catch (JOSEException | BadJOSEException | ParseException e) {
            if (e instanceof KeySourceException && !(e instanceof RateLimitReachedException)) {
                throw failed("its keys could not be fetched");
            }
            throw new SignInFailure(
                    Kind.BAD_CREDENTIALS, "the token is not one that the OIDC provider signed for this server");
        }
    }

    private Caller caller(JWTClaimsSet verified, Instant end) throws SignInFailure {
        JsonNode claims = Json.mapper().valueToTree(verified.toJSONObject());
        Role role = settings.role(claims)
                .orElseThrow(() -> new SignInFailure(
                        Kind.NO_ROLE, "the token's claim '" + settings.rolesClaim() + "' gives no role in Kakt"));
        String name =
                claims.path("preferred_username").asText(claims.path("email").asText(verified.getSubject()));
        return Caller.until(end, name, role);
    }

    private static SignInFailure failed(@Nullable String why) {
        return new SignInFailure(Kind.PROVIDER_FAILED, "the OIDC provider failed: " + why);
    }
}
