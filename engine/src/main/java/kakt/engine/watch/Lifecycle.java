package kakt.engine.watch;

import java.util.function.Consumer;
import kakt.engine.alert.Phase;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Interval;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Verdict;
import kakt.engine.protocol.Protocol.Pilot;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** Turns one query's verdicts into changes of {@link Standing}, and announces them when their hold is over. */
final class Lifecycle {
    private static final int SOURCES_PER_REPORT = 16;

    private final Turn turn;
    private final Hold hold;
    private final Consumer<Hold.Step> announcer;
    private final Episode episode = new Episode();
    private final Alarm alarm;
    private Sources sources = Sources.NONE;
    private long forMillis;
    private long holdMillis;
    private int usesOfHold;
    private boolean certain;

    /** @param judgeAgain is run when time alone may have changed the standing */
    Lifecycle(Turn turn, Standing standing, Consumer<Hold.Step> announcer, Runnable judgeAgain) {
        this.turn = turn;
        this.announcer = announcer;
        hold = new Hold(standing);
        alarm = turn.alarm(judgeAgain);
    }

    Standing announced() {
        return hold.announced();
    }

    Standing latest() {
        return hold.latest();
    }

    Sources sources() {
        return sources;
    }

    boolean isCertain() {
        return certain;
    }

    boolean isSettled() {
        return certain && hold.isEmpty();
    }

    void follow(Sources latest, long queryForMillis) {
        sources = latest;
        usesOfHold = 0;
        forMillis = queryForMillis;
    }

    void lostTrack() {
        episode.lostTrack();
    }

    void heard(Signal signal, boolean surprise) {
        episode.heard(signal, surprise, turn.nowMillis());
        if (surprise) {
            hold.surprisedBy(signal.origin());
        }
    }

    void overheard(Signal signal) {
        episode.spoke(signal.origin(), signal.heardAtMillis());
    }

    /** Something other than an update may change the standing now. */
    void upset() {
        episode.datedAtLeast(clockMillis());
    }

    /** The trace's time at which a replayed query's {@code for} falls due. */
    long ripeAtTraceMillis() {
        return !sources.isLive() && latest().phase() == Phase.PENDING ? latest().sinceMillis() + forMillis : Turn.NEVER;
    }

    void judge(Formula formula, Pilot pilot) {
        if (announced().phase() == Phase.WAITING) {
            force(Phase.OK, episode.timeMillis(clockMillis()), formula.value(true));
        }
        certain = decide(formula, pilot);
        if (!certain && !sources.isLockstep() && soleSpeaker(recentHoldMillis()) != null) {
            formula.atTheInstant(() -> decide(formula, pilot));
            certain = verdict(pilot) == Verdict.of(latest().holds());
        }
        if (certain) {
            episode.restart(true);
        }
        rest();
    }

    /** Keeps only the hold running, as nothing can be judged. */
    void idle() {
        certain = false;
        releaseUntil(turn.nowMillis());
        rest();
    }

    /** Announces all that is held, and forgets what was heard. */
    void flush() {
        releaseUntil(Turn.NEVER - 1);
        episode.restart(false);
        certain = false;
        alarm.cancel();
    }

    /** Changes the phase without a verdict or a hold; nothing may be held. */
    void force(Phase phase, long sinceMillis, Interval value) {
        Standing next = new Standing(phase, sinceMillis, turn.nowMillis());
        hold.add(next, () -> new Hold.Step(next, value, turn.nowMillis(), null));
        announcer.accept(hold.release());
    }

    /** Follows the verdicts as far as they lead, and says whether the last was certain. */
    private boolean decide(Formula formula, Pilot pilot) {
        while (true) {
            releaseUntil(turn.nowMillis());
            formula.fire(latest().isFiring());
            Verdict verdict = verdict(pilot);
            Standing next = next(verdict);
            if (next == null) {
                return verdict != Verdict.DOUBT;
            }
            hold.add(next, () -> step(next, formula));
        }
    }

    private Hold.Step step(Standing next, Formula formula) {
        long millis = sources.holdMillis();
        return new Hold.Step(next, formula.value(!formula.isFiring()), turn.nowMillis() + millis, soleSpeaker(millis));
    }

    /** At the end of a {@code for}, it is the condition's holding that would raise an alert. */
    private Verdict verdict(Pilot pilot) {
        return pilot.verdict(latest().holds() && !timeIsUp(latest()));
    }

    private @Nullable Standing next(Verdict verdict) {
        Standing standing = latest();
        if (standing.phase() == Phase.PENDING && hold.isEmpty() && hasLasted(standing, verdict)) {
            return standing.ripened(forMillis, turn.nowMillis());
        }
        return verdict == Verdict.of(!standing.holds())
                ? standing.turned(forMillis, episode.timeMillis(clockMillis()), turn.nowMillis())
                : null;
    }

    private boolean hasLasted(Standing pending, Verdict verdict) {
        return (verdict == Verdict.HOLDS && timeIsUp(pending))
                || (sources.shareAClock() && episode.beganAfter(pending.sinceMillis() + forMillis));
    }

    private boolean timeIsUp(Standing standing) {
        return standing.phase() == Phase.PENDING
                && (sources.isLive()
                        ? turn.nowMillis() >= standing.enteredAtMillis() + forMillis
                        : turn.traceMillis() >= standing.sinceMillis() + forMillis);
    }

    private void releaseUntil(long millis) {
        while (hold.nextDueMillis() <= millis) {
            announcer.accept(hold.release());
        }
    }

    private void rest() {
        hold.endJudging();
        long ripeMillis = latest().enteredAtMillis() + forMillis;
        boolean ripens = latest().phase() == Phase.PENDING && sources.isLive() && ripeMillis > turn.nowMillis();
        alarm.set(Math.min(hold.nextDueMillis(), ripens ? ripeMillis : Turn.NEVER));
    }

    private @Nullable Origin soleSpeaker(long withinMillis) {
        return episode.aloneSince(turn.nowMillis() - withinMillis);
    }

    /** Working the hold out takes a look at every source, so where there are many it serves several reports. */
    private long recentHoldMillis() {
        if (usesOfHold-- == 0) {
            holdMillis = sources.holdMillis();
            usesOfHold = sources.origins().size() / SOURCES_PER_REPORT;
        }
        return holdMillis;
    }

    private long clockMillis() {
        return sources.isLive() || turn.traceMillis() == Long.MIN_VALUE ? turn.nowMillis() : turn.traceMillis();
    }
}
