package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import kakt.format.QueryFile;
import kakt.server.admin.Administration;
import org.jspecify.annotations.Nullable;

@Path("/")
@ApplicationScoped
public class QueryResource {
    @Inject
    private Administration administration;

    @POST
    @Path("apply")
    public Response apply(
            @QueryParam("prune") @Nullable String prune, @QueryParam("dryRun") @Nullable String dryRun, byte[] file) {
        return Answers.json(administration.apply(
                QueryFile.parse(Inputs.text(file)), Inputs.flag("prune", prune), Inputs.flag("dryRun", dryRun)));
    }

    @GET
    @Path("queries")
    public Response all() {
        return Answers.json(administration.queries());
    }

    @GET
    @Path("queries/{name}")
    public Response one(@PathParam("name") String name) {
        return Answers.json(administration.queries().stream()
                .filter(query -> query.name().equals(name))
                .findAny()
                .orElseThrow(() -> unknown(name)));
    }

    @DELETE
    @Path("queries/{name}")
    public void delete(@PathParam("name") String name) {
        if (!administration.deleteQuery(name)) {
            throw unknown(name);
        }
    }

    private static NotFoundException unknown(String name) {
        return new NotFoundException("there is no query '" + name + "'");
    }
}
