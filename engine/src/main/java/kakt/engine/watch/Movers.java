package kakt.engine.watch;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.engine.bounds.Interval;
import kakt.engine.bounds.Signal;
import org.jspecify.annotations.Nullable;

/** Finds the items of one query that have moved its value most. Call {@link #forget} when its items change. */
final class Movers {
    private static final int NAMED = 5;

    private record Move(Signal item, Decimal from, BigDecimal weight, double size) {
        Alert.Mover mover() {
            BigDecimal value = item.value().exact();
            BigDecimal change = value.subtract(from.exact()).multiply(weight);
            return new Alert.Mover(item.name(), Interval.plain(value), Interval.plain(change));
        }
    }

    /** In the order of the items. */
    private @Nullable Decimal[] values = {};

    void forget() {
        values = new Decimal[0];
    }

    void baseOn(Map<Signal, BigDecimal> items) {
        if (values.length == 0) {
            sinceLastAsked(items);
        }
    }

    List<Alert.Mover> sinceLastAsked(Map<Signal, BigDecimal> items) {
        values = values.length == 0 ? new Decimal[items.size()] : values;
        List<Move> largest = new ArrayList<>(NAMED + 1);
        int place = 0;
        for (Map.Entry<Signal, BigDecimal> term : items.entrySet()) {
            Signal item = term.getKey();
            Decimal from = values[place];
            if (item.hasValue() && !item.value().equals(from)) {
                values[place] = item.value();
                if (from != null) {
                    double size = term.getValue().doubleValue() * (item.value().doubleValue() - from.doubleValue());
                    rank(new Move(item, from, term.getValue(), Math.abs(size)), largest);
                }
            }
            place++;
        }
        List<Alert.Mover> movers = new ArrayList<>(largest.size());
        largest.forEach(move -> movers.add(move.mover()));
        return List.copyOf(movers);
    }

    private static void rank(Move move, List<Move> largest) {
        int rank = largest.size();
        while (rank > 0 && largest.get(rank - 1).size() < move.size()) {
            rank--;
        }
        largest.add(rank, move);
        if (largest.size() > NAMED) {
            largest.remove(NAMED);
        }
    }
}
