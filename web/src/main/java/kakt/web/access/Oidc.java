package kakt.web.access;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.servlet.ServletContext;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.stream.Stream;
import kakt.server.login.Caller;
import kakt.server.oidc.Attempt;
import kakt.server.oidc.RelyingParty;
import kakt.server.oidc.SignInFailure;
import kakt.server.oidc.SignInFailure.Kind;

/** Takes tokens from requests, and leads browsers to the OIDC provider and back, if one is set up. */
@ApplicationScoped
class Oidc {
    static final String CALLBACK = "/signed-in";

    private static final String ATTEMPT_COOKIE = "kakt-attempt";

    @Inject
    private Sessions sessions;

    private volatile Optional<RelyingParty> party = Optional.empty();

    /** A wrong setting stops the start. MicroProfile Config is passed by, as it would expand a dollar in the secret. */
    void start(@Observes @Initialized(ApplicationScoped.class) ServletContext started) {
        party = RelyingParty.of(name -> Optional.ofNullable(System.getProperty(name, System.getenv(name)))
                .filter(value -> !value.isBlank()));
    }

    boolean isSetUp() {
        return party.isPresent();
    }

    Caller bearerOf(String token) throws SignInFailure {
        return party().bearerOf(token);
    }

    Optional<Caller> sessionOf(HttpServletRequest request) {
        return cookie(request, Sessions.COOKIE).flatMap(sessions::find);
    }

    void begin(HttpServletRequest request, HttpServletResponse response) throws SignInFailure, IOException {
        Attempt attempt = Attempt.begin();
        URI callback = callback(request);
        URI provider = party().begin(attempt, callback);
        response.addCookie(cookie(ATTEMPT_COOKIE, attempt.verifier(), callback));
        response.sendRedirect(provider.toString());
    }

    void finish(HttpServletRequest request, HttpServletResponse response) throws SignInFailure {
        Attempt attempt = cookie(request, ATTEMPT_COOKIE)
                .map(Attempt::new)
                .filter(own -> own.state().equals(request.getParameter("state")))
                .orElseThrow(() -> new SignInFailure(
                        Kind.BAD_CREDENTIALS, "this browser did not begin that sign-in; open the dashboard again"));
        String code = request.getParameter("code");
        if (code == null) {
            throw new SignInFailure(Kind.NO_ROLE, "the OIDC provider did not let you in");
        }
        URI callback = callback(request);
        response.addCookie(cookie(Sessions.COOKIE, sessions.open(party().finish(attempt, callback, code)), callback));
        Cookie spent = cookie(ATTEMPT_COOKIE, "", callback);
        spent.setMaxAge(0);
        response.addCookie(spent);
        Gatekeeper.toDashboard(response);
    }

    static Optional<String> cookie(HttpServletRequest request, String name) {
        return Stream.ofNullable(request.getCookies())
                .flatMap(Stream::of)
                .filter(cookie -> cookie.getName().equals(name))
                .map(Cookie::getValue)
                .findFirst();
    }

    /** Lax, or the browser would not send it on the way back from the provider. */
    private static Cookie cookie(String name, String value, URI callback) {
        var cookie = new Cookie(name, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSecure(callback.getScheme().equals("https"));
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }

    private URI callback(HttpServletRequest request) throws SignInFailure {
        String root = party().dashboard()
                .orElseGet(() -> URI.create(request.getRequestURL().toString()).resolve("/"))
                .toString();
        return URI.create(root.replaceFirst("/$", "") + CALLBACK);
    }

    private RelyingParty party() throws SignInFailure {
        return party.orElseThrow(() -> new SignInFailure(Kind.BAD_CREDENTIALS, "this server has no OIDC provider"));
    }
}
