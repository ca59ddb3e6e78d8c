package kakt.server;

import jakarta.annotation.Resource;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** Deployed beside the EAR by {@link DatabaseIT}, as only the server's process can open its database. */
@WebServlet("/*")
public class DatabaseProbe extends HttpServlet {
    @Resource(lookup = "java:jboss/datasources/kakt")
    private transient DataSource database;

    /** Answers how many statements have changed rows since the first call. */
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("SET QUERY_STATISTICS TRUE");
            try (ResultSet writes = statement.executeQuery(
                    "select coalesce(sum(execution_count), 0) from information_schema.query_statistics"
                            + " where regexp_like(sql_statement, '^(insert|update|delete|merge)', 'i')")) {
                writes.next();
                response.getWriter().print(writes.getLong(1));
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    /** Closes every other connection and refuses new ones for a while. The headers are sent as the outage begins. */
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("SET EXCLUSIVE 2");
            response.flushBuffer();
            Thread.sleep(Long.parseLong(request.getParameter("millis")));
            statement.execute("SET EXCLUSIVE 0");
        } catch (SQLException | InterruptedException e) {
            throw new IOException(e);
        }
    }
}
