package kakt.bench.live;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kakt.bench.load.Tape;
import kakt.bench.load.Workload;
import kakt.bench.sums.Book;

/**
 * A workload of one query, with probes added. A probe is an item that is 0 or high, and a query of the same name that
 * fires while it is high. The <i>mark</i> is alone in its query, so its alert shows that all before it has been dealt
 * with. A <i>tide</i> is added to the workload's own sum, and lifts it from half its range under a limit to as far over,
 * so there are crossings of a known length however fast the tape runs.
 */
record Probed(Tape tape, Book book, double high) {
    /** @param prefix keeps its names apart from those of earlier runs on the same server */
    static Probed of(Workload load, int tides, String prefix) {
        List<String> items =
                new ArrayList<>(load.book().items().stream().map(prefix::concat).toList());
        Book.Sum own = load.book().sums().get(0);
        long range = load.high() - load.low();
        List<Book.Sum> sums = new ArrayList<>();
        sums.add(new Book.Sum(prefix + own.name(), own.terms(), own.limit()));
        sums.add(new Book.Sum(prefix + "mark", List.of(new Book.Term(items.size(), 1)), range));
        items.add(prefix + "mark");
        for (int tide = 0; tide < tides; tide++) {
            List<Book.Term> terms = new ArrayList<>(own.terms());
            terms.add(new Book.Term(items.size(), 1));
            sums.add(new Book.Sum(prefix + "tide-" + tide, terms, load.high() + range / 2));
            items.add(prefix + "tide-" + tide);
        }
        List<Long> opening = IntStream.range(0, items.size())
                .mapToObj(item -> item < load.book().items().size()
                        ? load.book().opening().get(item)
                        : 0L)
                .toList();
        return new Probed(load.tape(), new Book(items, opening, sums), Book.value(2 * range));
    }

    int mark() {
        return tape.names().size();
    }

    int tide(int number) {
        return mark() + 1 + number;
    }

    int tides() {
        return book.items().size() - tide(0);
    }

    String name(int item) {
        return book.items().get(item);
    }

    String ownQuery() {
        return book.sums().get(0).name();
    }
}
