package kakt.traces.backtest;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;

/** Items i0, i1 and so on, which each second take a step in cents and are drawn back toward 100. */
record Walks(long seed, int count, int seconds) implements Trace {
    @Override
    public List<String> items() {
        return IntStream.range(0, count).mapToObj(i -> "i" + i).toList();
    }

    @Override
    public void read(RowSink sink) {
        Random random = new Random(seed);
        List<String> items = items();
        double[] cents = new double[count];
        for (int second = 0; second < seconds; second++) {
            for (int i = 0; i < count; i++) {
                cents[i] = 0.995 * cents[i] + 5 * random.nextGaussian();
                sink.row(1000L * second, items.get(i), Decimal.of((10_000 + Math.rint(cents[i])) / 100));
            }
        }
    }
}
