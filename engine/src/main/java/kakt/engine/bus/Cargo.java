package kakt.engine.bus;

import java.util.List;

/** What rides on a bus. */
public sealed interface Cargo {
    Trail trail();

    Cargo with(Trail trail);

    /**
     * Asks for one item.
     *
     * @param asker the hub to which the result must go
     * @param tags stand for the queries that wait for it, so that hubs can tell which results would complete one
     */
    record SubQuery(String item, String asker, List<Integer> tags, Trail trail) implements Cargo {
        public static final int MOST_TAGS = 16;

        @Override
        public SubQuery with(Trail other) {
            return new SubQuery(item, asker, tags, other);
        }
    }

    /**
     * Serves whoever waits for the item at any stop that it passes.
     *
     * @param to the hubs that it has yet to reach
     */
    record Result(Reading reading, List<String> to, Trail trail) implements Cargo {
        @Override
        public Result with(Trail other) {
            return new Result(reading, to, other);
        }
    }

    /** Takes a letter about a standing sub-query from one hub to another, in the seat of a result. */
    record Parcel(String from, String to, Letter letter, Trail trail) implements Cargo {
        @Override
        public Parcel with(Trail other) {
            return new Parcel(from, to, letter, other);
        }

        /** The one of its two hubs that holds the items. */
        String holder() {
            return letter instanceof Letter.Want || letter instanceof Letter.Command ? to : from;
        }
    }
}
