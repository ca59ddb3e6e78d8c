package kakt.traces.faults;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import kakt.traces.sim.Agenda;

/** What all parties to one run share: the true time, the dice, the weather and the log. */
final class Stage {
    private static final long START_MILLIS = 1_700_000_000_000L;
    private static final int LOGGED = Integer.getInteger("kakt.log", 30);
    private static final int LONGEST_LINE = 600;
    private static final int MOST_EVENTS = 200_000;

    private record Line(long atMillis, String who, Object what) {}

    final Random random;
    final Tally tally;
    Weather weather;

    private final Agenda agenda = new Agenda(START_MILLIS);
    private final Deque<Line> log = new ArrayDeque<>();
    private int events;
    private long digest;

    Stage(long seed, Tally tally) {
        this.tally = tally;
        random = new Random(~seed * 0x9E3779B97F4A7C15L);
        weather = Weather.pick(random);
    }

    long nowMillis() {
        return agenda.nowMs();
    }

    void at(long millis, Runnable action) {
        agenda.at(millis, action);
    }

    void after(long millis, Runnable action) {
        at(nowMillis() + millis, action);
    }

    void pass(long millis) {
        agenda.runUntil(nowMillis() + millis);
    }

    boolean chance(double probability) {
        return probability > 0 && random.nextDouble() < probability;
    }

    long upTo(long most) {
        return random.nextLong(most + 1);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Only the last lines are kept, and they become text only if the run fails. */
    void note(String who, Object what) {
        if (log.size() == LOGGED) {
            log.removeFirst();
        }
        log.addLast(new Line(nowMillis() - START_MILLIS, who, what));
        digest = 31 * (31 * digest + nowMillis()) + who.hashCode();
        Invariant.COMES_TO_REST.check(++events < MOST_EVENTS, () -> "there is no end of events");
    }

    /** Two runs that differ in what happened, or when, differ in this. */
    long digest() {
        return digest;
    }

    String log() {
        return log.stream()
                .map(line -> "%7d %s: %s".formatted(line.atMillis(), line.who(), line.what()))
                .map(text -> text.substring(0, Math.min(text.length(), LONGEST_LINE)))
                .collect(Collectors.joining("\n"));
    }
}
