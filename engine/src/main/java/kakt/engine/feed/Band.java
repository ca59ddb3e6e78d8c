package kakt.engine.feed;

import java.util.ArrayDeque;
import java.util.Deque;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Grant;
import kakt.engine.wire.Report;
import kakt.engine.wire.Span;

/**
 * The grants of one signal in one session of its source. Until a grant is confirmed the source may be under it or
 * under an earlier one, so the bounds are the hull of them all.
 */
public final class Band implements Tap {
    private static final double FIRST_BALANCE = 9;
    private static final double EARNED_PER_CHANGE = 1.02;
    private static final double LOW_BALANCE = 4;

    private record Unconfirmed(long version, BandRule rule) {}

    /** Where {@link Orders} put its last grant, in an order that may since have gone. */
    int placeInOrder;

    private final ClientLink link;
    private final Signal signal;
    private final Whereabouts whereabouts = new Whereabouts();
    private final Deque<Unconfirmed> unconfirmed = new ArrayDeque<>(1);
    private BandRule confirmedRule;
    private Span confirmed = Span.ALL;
    private Span hull = Span.ALL;
    private double balance = FIRST_BALANCE;
    private long reportsSinceGrant;
    private long lastAsked;
    private long confirmedVersion;
    private long reportedAtMillis = Long.MIN_VALUE;
    private long grantedAtMillis = Long.MIN_VALUE;

    Band(ClientLink link, Signal signal, boolean lockstep) {
        this.link = link;
        this.signal = signal;
        confirmedRule = BandRule.beforeAnyGrant(lockstep);
    }

    @Override
    public double low(double value) {
        return hull.low();
    }

    @Override
    public double high(double value) {
        return hull.high();
    }

    public Signal signal() {
        return signal;
    }

    public ClientLink link() {
        return link;
    }

    /** The latest rule sent. */
    public BandRule rule() {
        return unconfirmed.isEmpty() ? confirmedRule : unconfirmed.getLast().rule();
    }

    /** The band once every grant has been obeyed, unless the source reports. */
    public Span span() {
        return unconfirmed.isEmpty() ? confirmed : rule().opening();
    }

    public Whereabouts.Guess guess() {
        return whereabouts.guess(span(), signal.variance(), link.clockMillis());
    }

    public long reportsSinceGrant() {
        return reportsSinceGrant;
    }

    public boolean wasGranted() {
        return grantedAtMillis != Long.MIN_VALUE;
    }

    /** Whether the next barrier confirms a grant, so that it needs no reply. */
    public boolean isInLockstep() {
        return link.feed().pace() == Origin.Pace.LOCKSTEP;
    }

    /** Whether it is in lockstep and has reported at this time stamp, so that its value is the present one. */
    public boolean wasJustReported() {
        return isInLockstep() && reportedAtMillis == link.clockMillis();
    }

    public boolean wasJustGranted() {
        return isInLockstep() && grantedAtMillis == link.clockMillis();
    }

    public boolean isConfirmed() {
        return unconfirmed.isEmpty();
    }

    /** Whether a grant is about to be confirmed, by its reply or by the next barrier. */
    public boolean isAnswerDue() {
        return !isConfirmed() && (isInLockstep() || lastAsked > confirmedVersion);
    }

    /** Whether it has cost about as many messages as streaming would have; then it may only stream. */
    public boolean isOverdrawn() {
        return balance < LOW_BALANCE;
    }

    /** Whether the latest rule has the source report every change. */
    public boolean streams() {
        return rule().mostDown() == 0 && rule().mostUp() == 0;
    }

    /** Sends a rule; with {@code reply}, the source must report its value at once. A followed signal only streams. */
    public void grant(BandRule rule, boolean reply) {
        if (!signal.isFollowed() || !signal.tap().equals(this)) {
            send(rule, reply);
        } else if (reply || !streams()) {
            send(BandRule.streaming(signal.value().doubleValue()), true);
        }
    }

    private void send(BandRule rule, boolean reply) {
        balance--;
        reportsSinceGrant = 0;
        grantedAtMillis = link.clockMillis();
        whereabouts.confinedTo(rule.opening(), grantedAtMillis);
        long version = link.send(this, new Grant(signal.name(), rule, reply));
        lastAsked = reply ? version : lastAsked;
        unconfirmed.addLast(new Unconfirmed(version, rule));
        bound();
        signal.refresh();
    }

    /** The source has muted the signal by itself. */
    void muted() {
        confirmedRule = BandRule.MUTE;
        confirmed = Span.ALL;
        bound();
    }

    void reported(Report report) {
        reportsSinceGrant++;
        balance += EARNED_PER_CHANGE * Math.max(0, report.changes()) - 1;
        boolean replayed = link.feed().pace() != Origin.Pace.LIVE;
        reportedAtMillis = replayed ? Math.max(link.clockMillis(), report.timeMillis()) : link.clockMillis();
        whereabouts.seenAt(report.value().doubleValue(), reportedAtMillis);
        confirmed = confirmedRule.around(report.value().doubleValue(), report.step());
        bound();
    }

    /** The signal is refreshed by the caller, or by the report that comes with the confirmation. */
    void confirm(long version) {
        confirmedVersion = version;
        while (!unconfirmed.isEmpty() && unconfirmed.getFirst().version() <= version) {
            confirmedRule = unconfirmed.removeFirst().rule();
            confirmed = confirmedRule.opening();
        }
        bound();
    }

    private void bound() {
        hull = confirmed;
        if (!unconfirmed.isEmpty()) {
            for (Unconfirmed grant : unconfirmed) {
                hull = hull.hull(grant.rule().opening());
            }
        }
    }
}
