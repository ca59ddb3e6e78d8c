package kakt.engine.bus;

import java.util.HashSet;
import java.util.Set;

/**
 * What cargo remembers of its journey. Later hubs avoid the links that it found down, so a detour cannot turn back on
 * itself; and the count of links ends a journey among hubs that disagree about the routes.
 */
public record Trail(int links, Set<Link> avoided) {
    public static final int MOST_LINKS = 4 * Survey.MOST_HUBS;
    public static final Trail NEW = new Trail(0, Set.of());

    public Trail {
        avoided = Set.copyOf(avoided);
    }

    Trail further() {
        return new Trail(links + 1, avoided);
    }

    boolean isTooLong() {
        return links > MOST_LINKS;
    }

    Trail avoiding(Set<Link> more) {
        Set<Link> all = new HashSet<>(avoided);
        all.addAll(more);
        return new Trail(links, all);
    }
}
