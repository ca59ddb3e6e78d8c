package kakt.bench;

/**
 * One comparison.
 *
 * @param ratio above 1 where Kakt is better
 * @param limit the figure of a bare incremental sum, or of an MDB that does nothing
 */
record Row(String name, double kakt, double peer, String unit, double ratio, double limit) {
    static Row ofRates(String name, double kakt, double peer, double limit) {
        return new Row(name, Math.rint(kakt), Math.rint(peer), "updates/s", kakt / peer, Math.rint(limit));
    }

    static Row ofLatencies(String name, double kakt, double peer, double limit) {
        return new Row(name, kakt, peer, "ms", peer / kakt, limit);
    }
}
