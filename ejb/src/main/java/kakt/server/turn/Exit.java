package kakt.server.turn;

import java.io.IOException;
import java.nio.file.Files;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.jms.server.SetupException;
import kakt.jms.server.ThisServer;

/**
 * Ends the process at a stroke. All that matters is committed or still on the queue, and whatever a deposed node did
 * during an orderly stop would be wrong.
 */
final class Exit {
    private static final Logger LOG = Logger.getLogger(Exit.class.getName());

    private Exit() {}

    static void toComeBack(String reason) {
        LOG.warning(() -> "This node stops, to come back as a standby: " + reason);
        Runtime.getRuntime().halt(ThisServer.START_AGAIN);
    }

    static void forGood(RuntimeException cause) {
        LOG.log(Level.SEVERE, "This node cannot go on", cause);
        leaveLastWords(cause);
        Runtime.getRuntime().halt(1);
    }

    /** Only what is written for the operator is passed on; the rest is in the log. */
    static void leaveLastWords(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SetupException || cause instanceof IllegalArgumentException) {
                write(String.valueOf(cause.getMessage()));
                return;
            }
        }
    }

    private static void write(String words) {
        try {
            Files.writeString(ThisServer.home().lastWordsFile(), words);
        } catch (IOException e) {
            LOG.log(Level.WARNING, "The reason for stopping is only in this log", e);
        }
    }
}
