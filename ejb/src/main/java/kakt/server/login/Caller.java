package kakt.server.login;

import java.security.Principal;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/**
 * Someone whose credentials were good when their request came.
 *
 * @param lease says whether they still are, for a request that stays open
 */
public record Caller(String name, Role role, BooleanSupplier lease) implements Principal {
    public static Caller until(Instant end, String name, Role role) {
        return new Caller(name, role, () -> Instant.now().isBefore(end));
    }

    public boolean isStillAdmitted() {
        return lease.getAsBoolean();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
