package kakt.bench.wide;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import kakt.bench.load.Phases;
import kakt.bench.load.Workloads;
import kakt.bench.server.Checkout;
import kakt.bench.server.Server;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/** What a measurement is given: its size, a server on demand, stopwatches, and somewhere to put its figures. */
public record Rig(int size, Workloads loads, Phases phases, Sink sink) {
    private static final String HEAP = "-Xmx2g";
    private static final int REPEATS = 5;

    @FunctionalInterface
    public interface Sink {
        void figure(String what, double value, String unit);
    }

    @FunctionalInterface
    interface Action {
        void run() throws IOException, JMSException, InterruptedException;
    }

    Server server() throws IOException {
        return Server.start(Checkout.current(), Checkout.current().installation(), HEAP);
    }

    void time(String what, Action action) throws IOException, JMSException, InterruptedException {
        sink.figure(what, seconds(action), "s");
    }

    /** The median of a few runs, after one that is not counted. */
    void timeRepeated(String what, Action action) throws IOException, JMSException, InterruptedException {
        action.run();
        List<Double> times = new ArrayList<>();
        while (times.size() < REPEATS) {
            times.add(seconds(action));
        }
        sink.figure(what, 1e3 * times.stream().sorted().toList().get(REPEATS / 2), "ms");
    }

    /** Each thread repeats its action, which does so many units of work, as fast as it returns. */
    void loop(String what, String unit, int unitsEach, int threads, IntFunction<Action> actionOfThread)
            throws InterruptedException {
        List<Action> actions =
                IntStream.range(0, threads).mapToObj(actionOfThread).toList();
        repeat(actions, phases.warmUp().toNanos());
        long startNanos = System.nanoTime();
        Histogram micros = repeat(actions, phases.measured().toNanos());
        sink.figure(what, micros.getTotalCount() * 1e9 * unitsEach / (System.nanoTime() - startNanos), unit);
        sink.figure(what + ", median", micros.getValueAtPercentile(50) / 1e3, "ms");
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    static double seconds(Action action) throws IOException, JMSException, InterruptedException {
        long startNanos = System.nanoTime();
        action.run();
        return (System.nanoTime() - startNanos) / 1e9;
    }

    private static Histogram repeat(List<Action> actions, long nanos) throws InterruptedException {
        Histogram micros = new ConcurrentHistogram(3);
        long endNanos = System.nanoTime() + nanos;
        List<Callable<Histogram>> loops = actions.stream()
                .<Callable<Histogram>>map(action -> () -> {
                    do {
                        micros.recordValue((long) (1e6 * seconds(action)));
                    } while (endNanos - System.nanoTime() > 0);
                    return micros;
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(actions.size());
        try {
            for (Future<Histogram> loop : threads.invokeAll(loops)) {
                loop.get();
            }
            return micros;
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getMessage(), e);
        } finally {
            threads.shutdownNow();
        }
    }
}
