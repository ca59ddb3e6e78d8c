package kakt.engine.wire;

/** Gives the band around whatever value a source last reported. A codec treats it as {@link #NUMBERS} doubles. */
public record BandRule(double up, double down, double anchor, double upSlope, double downSlope) {
    public static final int NUMBERS = 5;

    public static BandRule of(double[] numbers) {
        return new BandRule(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]);
    }

    public double[] numbers() {
        return new double[] {up, down, anchor, upSlope, downSlope};
    }
}
