package kakt.jms.codec;

import kakt.engine.Event;
import kakt.engine.Outcome.BarrierAnswer;

/** The bytes of a replay's commands and of their answers. */
final class ReplayLayout {
    private static final int STARTED = 0;
    private static final int BARRIER = 1;
    private static final int ENDED = 2;

    private ReplayLayout() {}

    static void writeCommand(Output out, Event command) {
        if (command instanceof Event.ReplayStarted started) {
            out.tag(STARTED);
            out.list(started.sources(), out::text);
            out.list(started.items(), out::text);
            out.flag(started.lockstep());
        } else if (command instanceof Event.Barrier barrier) {
            out.tag(BARRIER);
            out.whole(barrier.id());
            out.whole(barrier.traceMillis());
        } else if (command instanceof Event.ReplayEnded ended) {
            out.tag(ENDED);
            out.whole(ended.id());
        } else {
            throw new IllegalArgumentException(command.getClass().getSimpleName() + " is not a replay command");
        }
    }

    static Event readCommand(Input in) {
        int tag = in.tag();
        return switch (tag) {
            case STARTED -> new Event.ReplayStarted(in.list(in::text), in.list(in::text), in.flag());
            case BARRIER -> new Event.Barrier(in.whole(), in.whole());
            case ENDED -> new Event.ReplayEnded(in.whole());
            default -> throw new MalformedMessageException("there is no replay command " + tag);
        };
    }

    static void writeAnswer(Output out, BarrierAnswer answer) {
        out.whole(answer.id());
        out.flag(answer.running());
        out.list(answer.orders().entrySet(), orders -> {
            out.text(orders.getKey());
            out.whole(orders.getValue());
        });
        out.whole(answer.wakeAtMillis());
    }

    static BarrierAnswer readAnswer(Input in) {
        return new BarrierAnswer(in.whole(), in.flag(), in.named(in::whole), in.whole());
    }
}
