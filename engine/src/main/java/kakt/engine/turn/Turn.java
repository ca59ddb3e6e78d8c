package kakt.engine.turn;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.memory.Change;

/** What every part of one aggregator shares: the time of the event in hand, its outcome so far, and the alarms. */
public final class Turn {
    public static final long NEVER = Long.MAX_VALUE;

    private static final long SERIALS_PER_EPOCH = 1_000;

    private final Settings settings;
    private final long epoch;
    private final Room room;
    private final NavigableSet<Alarm> alarms =
            new TreeSet<>(Comparator.comparingLong(Alarm::atMillis).thenComparingLong(Alarm::number));

    private final Outcome nothing = new Outcome().drain();
    private final Outcome outcome = new Outcome();
    private Departure departure = new Departure();
    private long nowMillis = Long.MIN_VALUE / 4;
    private long nextAlarmMillis = NEVER;
    private long alarmsMade;
    private long lagMillis;
    private long traceMillis = Long.MIN_VALUE;
    private boolean catchingUp;

    public Turn(Settings settings, long epoch) {
        this.settings = settings;
        this.epoch = epoch;
        room = new Room(settings.roomBytes());
    }

    public Settings settings() {
        return settings;
    }

    public Room room() {
        return room;
    }

    public long epoch() {
        return epoch;
    }

    /** Numbers that count up from here match no answer meant for an earlier aggregator. */
    public long firstSerial() {
        return epoch * SERIALS_PER_EPOCH;
    }

    public long nowMillis() {
        return nowMillis;
    }

    public Outcome outcome() {
        return outcome;
    }

    public void store(Change change) {
        outcome.changes().add(change);
    }

    /** Hands over the outcome, and begins the next. */
    public Outcome end() {
        return outcome.isEmpty() ? nothing : outcome.drain();
    }

    public void advanceTo(long millis) {
        nowMillis = Math.max(nowMillis, millis);
    }

    /** How far the replay has come, in its trace's time. */
    public long traceMillis() {
        return traceMillis;
    }

    public void traceMillis(long millis) {
        traceMillis = millis;
    }

    /** Whether the events in hand were queued before this aggregator started. */
    public boolean catchingUp() {
        return catchingUp;
    }

    public void catchingUp(boolean catchingUp) {
        this.catchingUp = catchingUp;
    }

    /** How long the last tick waited in the queue. */
    public long lagMillis() {
        return lagMillis;
    }

    public void ticked(long lagMillis) {
        this.lagMillis = lagMillis;
        departure.wasBefore(nowMillis, lagMillis);
        departure = new Departure();
    }

    /** The departure of whatever this turn sends. */
    public Departure departure() {
        return departure;
    }

    /** Makes an alarm that is not set. */
    public Alarm alarm(Runnable action) {
        return new Alarm(this, alarmsMade++, action);
    }

    public long nextAlarmMillis() {
        return nextAlarmMillis;
    }

    /** Moves the time on to the next alarm, and runs all that are due by then. */
    public void ringNextAlarms() {
        advanceTo(nextAlarmMillis);
        while (nextAlarmMillis <= nowMillis) {
            alarms.first().ring();
        }
    }

    void add(Alarm alarm) {
        alarms.add(alarm);
        nextAlarmMillis = Math.min(nextAlarmMillis, alarm.atMillis());
    }

    void remove(Alarm alarm) {
        alarms.remove(alarm);
        nextAlarmMillis = alarms.isEmpty() ? NEVER : alarms.first().atMillis();
    }
}
