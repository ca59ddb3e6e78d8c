package kakt.bench.load;

import kakt.bench.sums.Book;

/**
 * Updates, and the queries on them.
 *
 * @param low with {@code high}, the range of the first sum
 */
public record Workload(Tape tape, Book book, long low, long high) {}
