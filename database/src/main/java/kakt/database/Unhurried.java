package kakt.database;

import java.sql.Connection;
import java.sql.SQLException;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/**
 * Lifts the connection's socket time-out during each migration, which may have a whole history to index. It puts the
 * time-out back because the server's pool does not.
 */
final class Unhurried implements Callback {
    private static final int NO_LIMIT = 0;

    private int usualMillis;

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE
                || event == Event.AFTER_EACH_MIGRATE
                || event == Event.AFTER_EACH_MIGRATE_ERROR;
    }

    @Override
    public boolean canHandleInTransaction(Event event, Context context) {
        return true;
    }

    @Override
    public void handle(Event event, Context context) {
        Connection connection = context.getConnection();
        try {
            if (event == Event.BEFORE_EACH_MIGRATE) {
                usualMillis = connection.getNetworkTimeout();
                connection.setNetworkTimeout(Runnable::run, NO_LIMIT);
            } else {
                connection.setNetworkTimeout(Runnable::run, usualMillis);
            }
        } catch (SQLException e) {
            // A migration that failed with its connection has the better reason.
            if (event != Event.AFTER_EACH_MIGRATE_ERROR) {
                throw new FlywayException("the connection's time-out cannot be changed", e);
            }
        }
    }

    @Override
    public String getCallbackName() {
        return "no socket time-out";
    }
}
