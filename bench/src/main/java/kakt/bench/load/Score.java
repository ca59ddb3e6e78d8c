package kakt.bench.load;

/** One contestant's figure, with what a reader should know of its run. */
public record Score(double figure, String remark) {}
