package kakt.web;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import kakt.format.Json;
import kakt.server.admin.Administration;
import org.jspecify.annotations.Nullable;

@Path("/sources")
@ApplicationScoped
public class SourceResource {
    @Inject
    private Administration administration;

    @GET
    public Response all() {
        return Answers.json(administration.sources());
    }

    @GET
    @Path("{name}")
    public Response one(@PathParam("name") String name) {
        return Answers.json(administration.sources().stream()
                .filter(source -> source.name().equals(name))
                .findAny()
                .orElseThrow(() -> unknown(name)));
    }

    @POST
    public Response issueCredentials(@QueryParam("rotate") @Nullable String rotate, byte[] body) {
        String name = name(Json.read(Inputs.text(body), JsonNode.class).path("name"));
        return Answers.json(
                Response.Status.CREATED,
                administration
                        .issueCredentials(name, Inputs.flag("rotate", rotate))
                        .orElseThrow(() -> new ClientErrorException(
                                "the source '" + name + "' has credentials already; rotate them to get new ones",
                                Response.Status.CONFLICT)));
    }

    @PUT
    public void add(byte[] body) {
        administration.addSources(Json.readList(Inputs.text(body), JsonNode.class).stream()
                .map(SourceResource::name)
                .toList());
    }

    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        if (!administration.deleteSource(name)) {
            throw unknown(name);
        }
    }

    private static String name(JsonNode name) {
        if (!name.isTextual()) {
            throw new IllegalArgumentException("a source's name must be given, as a JSON string");
        }
        return name.textValue();
    }

    private static NotFoundException unknown(String name) {
        return new NotFoundException("there is no source '" + name + "'");
    }
}
