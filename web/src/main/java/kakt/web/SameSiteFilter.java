package kakt.web;

import jakarta.ws.rs.ForbiddenException;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.ext.Provider;

/** A browser remembers the operator's credentials, so a page from another site must not be able to use them. */
@Provider
public class SameSiteFilter implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
        if (isFromAnotherSite(request)) {
            throw new ForbiddenException("a page from another site may not use this API");
        }
    }

    private static boolean isFromAnotherSite(ContainerRequestContext request) {
        String site = request.getHeaderString("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = request.getHeaderString("Origin");
        return origin != null && !origin.endsWith("://" + request.getHeaderString("Host"));
    }
}
