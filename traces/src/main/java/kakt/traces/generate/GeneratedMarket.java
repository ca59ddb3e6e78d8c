package kakt.traces.generate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import kakt.engine.Decimal;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;

/**
 * Made-up stock prices: random walks in whole cents that share one market factor and trade at uneven rates, now and
 * then in one time stamp. Equal arguments give equal rows on every machine.
 */
public record GeneratedMarket(long seed, long rows) implements Trace {
    private static final long OPEN_MS = Instant.parse("2024-01-02T14:30:00Z").toEpochMilli();
    private static final double MEAN_GAP_MS = 120;
    private static final double SHARED_STAMP_CHANCE = 0.15;
    private static final double VOLATILITY_PER_ROOT_SECOND = 1.5e-4;
    private static final List<Stock> STOCKS = List.of(
            new Stock("ALFA", 18_720, 1.1, 8),
            new Stock("BRAVO", 37_050, 0.9, 5),
            new Stock("CHARLIE", 24_810, 1.5, 6),
            new Stock("DELTA", 4_635, 0.7, 3),
            new Stock("ECHO", 9_180, 1.0, 2),
            new Stock("FOXTROT", 13_965, 0.4, 1),
            new Stock("GOLF", 6_240, 1.2, 2),
            new Stock("HOTEL", 51_500, 0.8, 1));
    private static final int TOTAL_ACTIVITY =
            STOCKS.stream().mapToInt(Stock::activity).sum();

    private record Stock(String name, long openCents, double beta, int activity) {}

    public GeneratedMarket {
        if (rows < STOCKS.size()) {
            throw new IllegalArgumentException("a generated market needs at least " + STOCKS.size() + " rows");
        }
    }

    @Override
    public List<String> items() {
        return STOCKS.stream().map(Stock::name).toList();
    }

    @Override
    public void read(RowSink sink) {
        STOCKS.forEach(stock -> sink.row(OPEN_MS, stock.name(), price(stock.openCents())));
        Walk walk = new Walk(new Random(seed));
        for (long row = STOCKS.size(); row < rows; ) {
            row += walk.trade(sink) ? 1 : 0;
        }
    }

    /** Writes the trace as CSV, under a title that says it is generated. */
    public void write(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("# Generated prices from seed " + seed + "; not market data\ntime,item,value\n");
            read((timeMs, item, value) -> append(out, timeMs + "," + item + "," + value + "\n"));
        }
    }

    private static void append(Writer out, String line) {
        try {
            out.write(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Decimal price(long cents) {
        return Decimal.of(BigDecimal.valueOf(cents, 2));
    }

    private static final class Walk {
        private final Random random;
        private final double[] own = new double[STOCKS.size()];
        private final long[] cents = STOCKS.stream().mapToLong(Stock::openCents).toArray();
        private double market;
        private long timeMs = OPEN_MS + 1;

        Walk(Random random) {
            this.random = random;
        }

        /** Returns whether the trade changed a price, and so made a row. */
        boolean trade(RowSink sink) {
            if (random.nextDouble() >= SHARED_STAMP_CHANCE) {
                advance(1 + (long) (-MEAN_GAP_MS * StrictMath.log(1 - random.nextDouble())));
            }
            int index = pick();
            Stock stock = STOCKS.get(index);
            long before = cents[index];
            cents[index] = Math.round(stock.openCents() * StrictMath.exp(stock.beta() * market + own[index]));
            if (cents[index] == before) {
                return false;
            }
            sink.row(timeMs, stock.name(), price(cents[index]));
            return true;
        }

        private void advance(long gapMs) {
            double step = VOLATILITY_PER_ROOT_SECOND * StrictMath.sqrt(gapMs / 1000.0);
            timeMs += gapMs;
            market += step * random.nextGaussian();
            for (int index = 0; index < own.length; index++) {
                own[index] += step * random.nextGaussian();
            }
        }

        private int pick() {
            int ticket = random.nextInt(TOTAL_ACTIVITY);
            int index = 0;
            while (ticket >= STOCKS.get(index).activity()) {
                ticket -= STOCKS.get(index++).activity();
            }
            return index;
        }
    }
}
