package kakt.bench.load;

/** One contestant's figure, or NaN if none counts, with what a reader should know of its run. */
public record Score(double figure, String remark) {
    public static Score none(String reason) {
        return new Score(Double.NaN, reason);
    }
}
