package kakt.web.limit;

import com.github.benmanes.caffeine.cache.Ticker;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response.Status;
import jakarta.ws.rs.ext.Provider;
import java.security.Principal;
import java.util.concurrent.Semaphore;
import kakt.format.QueryFile;

/** Refuses requests that come too often or are too long. A request that is refused has done nothing. */
@Provider
public class Admission implements ContainerRequestFilter, ContainerResponseFilter {
    private static final int MOST_BYTES = 16 * 1024 * 1024;
    private static final String UPLOAD = Upload.class.getName();

    private final RequestRate rate = RequestRate.of(
            System.getProperty(RequestRate.VARIABLE, System.getenv(RequestRate.VARIABLE)), Ticker.systemTicker());

    // Apart, so that sources cannot keep an operator waiting.
    private final Semaphore largePosts = new Semaphore(2, /* fair= */ true);
    private final Semaphore largeCommands = new Semaphore(1, /* fair= */ true);

    @Override
    public void filter(ContainerRequestContext request) {
        Principal user = request.getSecurityContext().getUserPrincipal();
        if (!rate.admits(user == null ? "" : user.getName())) {
            throw new ClientErrorException(
                    "a user may make at most " + rate.most() + " requests a second", Status.TOO_MANY_REQUESTS);
        }
        String path = request.getUriInfo().getPath();
        int mostBytes = path.equals("/apply") ? QueryFile.MAX_CHARS : MOST_BYTES;
        Upload.requireWithin(request.getLength(), mostBytes);
        var upload = new Upload(
                request.getEntityStream(), mostBytes, path.startsWith("/publish") ? largePosts : largeCommands);
        request.setEntityStream(upload);
        request.setProperty(UPLOAD, upload);
    }

    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        if (request.getProperty(UPLOAD) instanceof Upload upload) {
            upload.leave();
        }
        if (response.getStatus() == Status.TOO_MANY_REQUESTS.getStatusCode()) {
            response.getHeaders().putSingle(HttpHeaders.RETRY_AFTER, 1);
        }
    }
}
