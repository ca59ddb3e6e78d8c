package kakt.web.dashboard.live;

import java.util.List;
import java.util.function.Function;

/** One page of a list, counted from 1. */
record Slice<T>(List<T> rows, int page, int pageSize, int total) {
    private static final int PAGE_SIZE = 50;

    /** The last page, if the list has shrunk to fewer. */
    static <T> Slice<T> of(List<T> all, int wanted) {
        int page = Math.min(wanted, Math.max(0, all.size() - 1) / PAGE_SIZE + 1);
        int from = (page - 1) * PAGE_SIZE;
        return new Slice<>(all.subList(from, Math.min(all.size(), from + PAGE_SIZE)), page, PAGE_SIZE, all.size());
    }

    <U> Slice<U> map(Function<T, U> change) {
        return holding(rows.stream().map(change).toList());
    }

    <U> Slice<U> holding(List<U> others) {
        return new Slice<>(others, page, pageSize, total);
    }
}
