package kakt.web.access;

import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.util.Locale;
import java.util.Optional;
import kakt.server.login.Caller;
import kakt.server.login.Logins;
import kakt.server.login.Role;
import kakt.server.oidc.SignInFailure;
import kakt.web.ErrorPage;

/**
 * Lets no request in without a password, a bearer token or a session, and makes its principal a {@link Caller}. The
 * container has checked a password by now. It keeps sources from the page; {@link Rights} guards each call of the API.
 */
public class Gatekeeper extends HttpFilter {
    /** Makes a browser ask for a password where the page itself would lead to the OIDC provider. */
    private static final String PASSWORD_PAGE = "/password";

    private static final String BEARER = "bearer ";

    @Inject
    private Logins logins;

    @Inject
    private Oidc oidc;

    /** The address is relative, so that it holds behind a proxy. */
    static void toDashboard(HttpServletResponse response) {
        response.setStatus(HttpServletResponse.SC_FOUND);
        response.setHeader("Location", "./");
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try {
            if (oidc.isSetUp() && request.getServletPath().equals(Oidc.CALLBACK)) {
                oidc.finish(request, response);
                return;
            }
            Optional<Caller> caller = identify(request);
            if (caller.isPresent()) {
                admit(caller.get(), request, response, chain);
            } else {
                challenge(request, response);
            }
        } catch (SignInFailure e) {
            refuse(e, response);
        }
    }

    private Optional<Caller> identify(HttpServletRequest request) throws SignInFailure {
        Principal user = request.getUserPrincipal();
        if (user != null) {
            return Optional.of(new Caller(user.getName(), roleInRealm(request), logins.lease(user.getName())));
        }
        String header = request.getHeader("Authorization");
        if (header != null && header.toLowerCase(Locale.ROOT).startsWith(BEARER)) {
            return Optional.of(oidc.bearerOf(header.substring(BEARER.length()).strip()));
        }
        return request.getServletPath().equals(PASSWORD_PAGE) ? Optional.empty() : oidc.sessionOf(request);
    }

    private static Role roleInRealm(HttpServletRequest request) {
        if (request.isUserInRole("operator")) {
            return Role.OPERATOR;
        }
        return request.isUserInRole("viewer") ? Role.VIEWER : Role.SOURCE;
    }

    private static void admit(
            Caller caller, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (caller.role() == Role.SOURCE && !isOfApi(request)) {
            ErrorPage.write(response, HttpServletResponse.SC_FORBIDDEN, Rights.ONLY_PUBLISHING);
        } else if (request.getServletPath().equals(PASSWORD_PAGE)) {
            toDashboard(response);
        } else {
            chain.doFilter(
                    new HttpServletRequestWrapper(request) {
                        @Override
                        public Principal getUserPrincipal() {
                            return caller;
                        }
                    },
                    response);
        }
    }

    /** A page whose session has ended must not make the browser ask for a password. */
    private void challenge(HttpServletRequest request, HttpServletResponse response) throws SignInFailure, IOException {
        if (oidc.isSetUp() && request.getRequestURI().equals("/")) {
            oidc.begin(request, response);
        } else if (isOfApi(request) && Oidc.cookie(request, Sessions.COOKIE).isPresent()) {
            response.setHeader("WWW-Authenticate", "Bearer");
            ErrorPage.write(
                    response, HttpServletResponse.SC_UNAUTHORIZED, "the session has ended; load the page again");
        } else {
            response.setHeader("WWW-Authenticate", "Basic realm=\"Kakt\"");
            ErrorPage.write(response, HttpServletResponse.SC_UNAUTHORIZED, ErrorPage.BAD_CREDENTIALS);
        }
    }

    private static void refuse(SignInFailure failure, HttpServletResponse response) throws IOException {
        int status = switch (failure.kind()) {
            case BAD_CREDENTIALS -> HttpServletResponse.SC_UNAUTHORIZED;
            case NO_ROLE -> HttpServletResponse.SC_FORBIDDEN;
            case PROVIDER_FAILED -> HttpServletResponse.SC_SERVICE_UNAVAILABLE;
        };
        if (status == HttpServletResponse.SC_UNAUTHORIZED) {
            response.setHeader("WWW-Authenticate", "Bearer error=\"invalid_token\"");
        }
        ErrorPage.write(response, status, failure.getMessage());
    }

    private static boolean isOfApi(HttpServletRequest request) {
        return request.getServletPath().equals("/api");
    }
}
