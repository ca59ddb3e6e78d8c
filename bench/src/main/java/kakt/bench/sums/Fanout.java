package kakt.bench.sums;

/** For each item of a book, the sums that it is part of and its weight in each. */
public final class Fanout {
    private final int[][] sums;
    private final long[][] weights;

    public Fanout(Book book) {
        int[] counts = new int[book.items().size()];
        book.sums().forEach(sum -> sum.terms().forEach(term -> counts[term.item()]++));
        sums = new int[counts.length][];
        weights = new long[counts.length][];
        for (int item = 0; item < counts.length; item++) {
            sums[item] = new int[counts[item]];
            weights[item] = new long[counts[item]];
        }
        for (int sum = book.sums().size() - 1; sum >= 0; sum--) {
            for (Book.Term term : book.sums().get(sum).terms()) {
                int place = --counts[term.item()];
                sums[term.item()][place] = sum;
                weights[term.item()][place] = term.weight();
            }
        }
    }

    public int[] sums(int item) {
        return sums[item];
    }

    public long[] weights(int item) {
        return weights[item];
    }
}
