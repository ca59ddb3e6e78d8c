package kakt.server.script;

/** The script's windows are void, and it must begin again. */
public final class VoidTicket extends RuntimeException {
    VoidTicket() {
        super("the ticket is void: the server has restarted, a reply was lost, or another process speaks for this"
                + " source; post every value with the ticket \"" + Posting.NEW + "\"");
    }
}
