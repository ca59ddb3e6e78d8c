package kakt.engine.bus;

import java.util.List;

/** One message from a stop of a route to the next. It ends at the terminal, even on a cyclic route. */
public record Bus(String route, List<Cargo> cargo) {
    public Bus {
        cargo = List.copyOf(cargo);
    }
}
