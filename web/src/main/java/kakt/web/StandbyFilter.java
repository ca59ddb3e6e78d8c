package kakt.web;

import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.util.Optional;
import kakt.server.admin.Availability;

/** Only the active node serves. The others' logins may be out of date, so they tell everyone the same. */
public class StandbyFilter extends HttpFilter {
    @Inject
    private Availability availability;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Optional<String> whyNot = availability.whyNot();
        if (whyNot.isEmpty()) {
            chain.doFilter(request, response);
            return;
        }
        response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        ErrorPage.write(response, HttpServletResponse.SC_SERVICE_UNAVAILABLE, whyNot.get());
    }
}
