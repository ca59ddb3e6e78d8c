package kakt.web;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.Response.Status;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.format.QueryFileException;
import kakt.server.admin.Availability;
import kakt.server.script.VoidTicket;
import kakt.server.store.Database;

/** Turns whatever a resource throws into a {@link Problem}. */
@Provider
public class ProblemMapper implements ExceptionMapper<Exception> {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class.getName());

    @Override
    public Response toResponse(Exception failure) {
        Problem problem = explain(failure);
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .entity(problem.bytes())
                .build();
    }

    private static Problem explain(Exception failure) {
        if (failure instanceof QueryFileException file) {
            return Problem.of(Status.BAD_REQUEST, file.getMessage()).atLine(file.line());
        }
        if (failure instanceof IllegalArgumentException) {
            return Problem.of(Status.BAD_REQUEST, failure.getMessage());
        }
        if (failure instanceof WebApplicationException web) {
            boolean fromContainer = String.valueOf(web.getMessage()).startsWith("RESTEASY");
            return Problem.of(web.getResponse().getStatusInfo(), fromContainer ? null : web.getMessage());
        }
        if (failure instanceof VoidTicket) {
            return Problem.of(Status.CONFLICT, failure.getMessage());
        }
        if (Availability.isPassing(failure)) {
            return Problem.of(Status.SERVICE_UNAVAILABLE, failure.getMessage());
        }
        LOG.log(Level.SEVERE, "A request failed", failure);
        return Database.caused(failure)
                ? Problem.of(Status.SERVICE_UNAVAILABLE, "the database failed; the server's log has the cause")
                : Problem.of(Status.INTERNAL_SERVER_ERROR, "the server failed; its log has the cause");
    }
}
