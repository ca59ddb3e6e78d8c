package kakt.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** Gives the form of a {@link Problem} to the errors that the container raises before any resource is called. */
@WebServlet("/error")
public class ErrorPage extends HttpServlet {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Object code = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE);
        Response.StatusType status = Response.status(
                        code instanceof Integer given ? given : HttpServletResponse.SC_NOT_FOUND)
                .build()
                .getStatusInfo();
        String detail = switch (status.getStatusCode()) {
            case HttpServletResponse.SC_UNAUTHORIZED -> "the credentials are missing or wrong";
            case HttpServletResponse.SC_FORBIDDEN ->
                request.isUserInRole("operator")
                        ? "the dashboard is at /, and the API under /api"
                        : "these credentials are not the operator's";
            default -> null;
        };
        response.setStatus(status.getStatusCode());
        response.setContentType(Problem.MEDIA_TYPE);
        response.getOutputStream().write(Problem.of(status, detail).bytes());
    }
}
