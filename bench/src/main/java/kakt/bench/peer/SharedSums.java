package kakt.bench.peer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.bench.sums.BareSums;
import kakt.bench.sums.Book;

/** The XA design's totals, kept in memory so that it never reads its rows. Its sessions race, and the newest price wins. */
final class SharedSums {
    private final List<String> alerts = new ArrayList<>();
    private final Map<String, Integer> places;
    private final long[] newest;
    private final BareSums sums;

    SharedSums(Book book) {
        places = book.places();
        newest = new long[places.size()];
        sums = new BareSums(
                book,
                (sum, firing, time) ->
                        alerts.add(Mail.alert(book.sums().get(sum).name(), firing, time)));
    }

    /** Returns the alerts that are due. */
    synchronized List<String> take(PriceRow price) {
        int item = Objects.requireNonNull(places.get(price.item));
        if (price.sequence > newest[item]) {
            newest[item] = price.sequence;
            sums.update(item, price.price, price.timeMillis);
        }
        List<String> due = List.copyOf(alerts);
        alerts.clear();
        return due;
    }
}
