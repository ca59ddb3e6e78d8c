package kakt.engine.turn;

/** Runs an action once when the aggregator's time reaches it. An event of the same millisecond comes first. */
public final class Alarm {
    private final Turn turn;
    private final long number;
    private final Runnable action;
    private long atMillis = Turn.NEVER;

    Alarm(Turn turn, long number, Runnable action) {
        this.turn = turn;
        this.number = number;
        this.action = action;
    }

    /** Sets it anew; {@link Turn#NEVER} cancels it. */
    public void set(long millis) {
        if (millis == atMillis) {
            return;
        }
        if (isSet()) {
            turn.remove(this);
        }
        atMillis = millis;
        if (isSet()) {
            turn.add(this);
        }
    }

    public void setNoLaterThan(long millis) {
        set(Math.min(atMillis, millis));
    }

    public void cancel() {
        set(Turn.NEVER);
    }

    public boolean isSet() {
        return atMillis != Turn.NEVER;
    }

    long atMillis() {
        return atMillis;
    }

    long number() {
        return number;
    }

    void ring() {
        cancel();
        action.run();
    }
}
