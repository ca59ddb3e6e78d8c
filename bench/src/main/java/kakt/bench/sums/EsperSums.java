package kakt.bench.sums;

import com.espertech.esper.common.client.EPCompiled;
import com.espertech.esper.common.client.EventSender;
import com.espertech.esper.common.client.configuration.Configuration;
import com.espertech.esper.compiler.client.CompilerArguments;
import com.espertech.esper.compiler.client.EPCompileException;
import com.espertech.esper.compiler.client.EPCompilerProvider;
import com.espertech.esper.runtime.client.EPDeployException;
import com.espertech.esper.runtime.client.EPRuntime;
import com.espertech.esper.runtime.client.EPRuntimeProvider;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Esper in its fastest known form: one statement groups the weighted changes by sum, and speaks only at a crossing. The
 * event is reused, keys are boxed beforehand, and locks, the timer and ordered dispatch are off.
 */
public final class EsperSums implements Judge {
    private static final String STATEMENT = """
            select query, sum(change) > 0 from Delta group by query
            having (sum(change) > 0) != (sum(change) > change)""";

    private final Fanout fanout;
    private final long[] latest;
    private final Integer[] keys;
    private final Delta delta = new Delta();
    private final EPRuntime runtime;
    private final EventSender sender;

    /** Esper's event. */
    public static final class Delta {
        private Integer query = 0;
        private long change;
        private long time;

        public Integer getQuery() {
            return query;
        }

        public long getChange() {
            return change;
        }
    }

    /** Esper calls it without wrapping the result in an event. */
    public record Subscriber(Delta cause, Listener listener) {
        public void update(Integer query, Boolean firing) {
            listener.crossed(query, firing, cause.time);
        }
    }

    public EsperSums(Book book, Listener listener) {
        fanout = new Fanout(book);
        latest = book.openingValues();
        keys = IntStream.range(0, book.sums().size()).boxed().toArray(Integer[]::new);
        runtime = deploy(new Subscriber(delta, listener));
        sender = runtime.getEventService().getEventSender("Delta");
        long[] excess = book.openingExcess();
        for (int sum = 0; sum < excess.length; sum++) {
            send(sum, excess[sum]);
        }
    }

    @Override
    public void update(int item, double value, long time) {
        long change = Book.millionths(value) - latest[item];
        latest[item] += change;
        delta.time = time;
        int[] sums = fanout.sums(item);
        long[] weights = fanout.weights(item);
        for (int i = 0; i < sums.length; i++) {
            send(sums[i], weights[i] * change);
        }
    }

    @Override
    public void updateAll(int[] items, double[] values, int from, int to, long firstTime) {
        for (int row = from; row < to; row++) {
            update(items[row], values[row], firstTime + row - from);
        }
    }

    @Override
    public void close() {
        runtime.destroy();
    }

    private void send(int sum, long change) {
        delta.query = keys[sum];
        delta.change = change;
        sender.sendEvent(delta);
    }

    private static EPRuntime deploy(Subscriber subscriber) {
        Configuration settings = new Configuration();
        settings.getCommon().addEventType("Delta", Delta.class);
        settings.getCompiler().getByteCode().setAllowSubscriber(true);
        settings.getRuntime().getThreading().setInternalTimerEnabled(false);
        settings.getRuntime().getThreading().setListenerDispatchPreserveOrder(false);
        settings.getRuntime().getThreading().setInsertIntoDispatchPreserveOrder(false);
        settings.getRuntime().getExecution().setDisableLocking(true);
        EPRuntime runtime = EPRuntimeProvider.getRuntime(UUID.randomUUID().toString(), settings);
        try {
            EPCompiled compiled = EPCompilerProvider.getCompiler().compile(STATEMENT, new CompilerArguments(settings));
            runtime.getDeploymentService().deploy(compiled).getStatements()[0].setSubscriber(subscriber);
            return runtime;
        } catch (EPCompileException | EPDeployException e) {
            throw new IllegalStateException("Esper refused its statement: " + e.getMessage(), e);
        }
    }
}
