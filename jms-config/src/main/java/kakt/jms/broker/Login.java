package kakt.jms.broker;

/** A user of the broker. */
public record Login(String user, String password) {
    @Override
    public String toString() {
        return user;
    }
}
