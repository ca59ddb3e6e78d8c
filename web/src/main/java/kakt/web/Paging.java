package kakt.web;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;

/** The parameters by which a request names a {@link Page}. The container fills them in. */
@SuppressWarnings("NullAway.Init")
public class Paging {
    private static final int MOST = 10_000;

    @Parameter(description = "The last name of the page before")
    @QueryParam("after")
    @DefaultValue("")
    String after;

    @Parameter(description = "From 1 to " + MOST)
    @QueryParam("limit")
    @DefaultValue("1000")
    String limit;

    Page page() {
        return new Page(after, (int) Inputs.number("limit", limit, 1, MOST));
    }
}
