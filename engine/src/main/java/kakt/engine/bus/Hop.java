package kakt.engine.bus;

import org.jspecify.annotations.Nullable;

/**
 * A message between neighbouring hubs. A bus or a probe is answered by a receipt with the same number, which frees
 * the link and shows that it is up.
 *
 * @param bus null unless the kind is {@link Kind#BUS}
 */
public record Hop(
        Kind kind, Link link, long number, @Nullable Bus bus) {
    public enum Kind {
        BUS,
        PROBE,
        RECEIPT
    }

    public static Hop of(Link link, long number, Bus bus) {
        return new Hop(Kind.BUS, link, number, bus);
    }

    public Hop receipt() {
        return new Hop(Kind.RECEIPT, new Link(link.to(), link.from()), number, null);
    }
}
