package kakt.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Gives the form of a {@link Problem} to the errors that the container raises before any resource is called. */
@WebServlet("/error")
public class ErrorPage extends HttpServlet {
    public static final String BAD_CREDENTIALS = "the credentials are missing or wrong";

    public static void write(HttpServletResponse response, int status, @Nullable String detail) throws IOException {
        response.setStatus(status);
        response.setContentType(Problem.MEDIA_TYPE);
        response.getOutputStream()
                .write(Problem.of(Response.status(status).build().getStatusInfo(), detail)
                        .bytes());
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Object code = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE);
        int status = code instanceof Integer given ? given : HttpServletResponse.SC_NOT_FOUND;
        String detail = switch (status) {
            case HttpServletResponse.SC_UNAUTHORIZED -> BAD_CREDENTIALS;
            case HttpServletResponse.SC_FORBIDDEN -> "the dashboard is at /, and the API under /api";
            default -> null;
        };
        write(response, status, detail);
    }
}
