package kakt.engine.band;

import java.util.ArrayList;
import java.util.List;
import kakt.engine.bounds.Edge;
import kakt.engine.bounds.Limit;
import kakt.engine.bounds.Term;
import kakt.engine.feed.Band;
import kakt.engine.feed.Whereabouts.Guess;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Scaling;
import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/**
 * One step toward certainty for a limit in doubt. It guesses which side the sum is on, be it the old one or the new,
 * and shrinks the bands that most exceed their share toward the threshold. So one rule both restores a reserve and
 * confirms a crossing. A band is cut around the guess, and in lockstep the source's silence proves it.
 */
final class Mending {
    private static final double RENEWED_FILL = 0.4;
    private static final double FILL = 0.65;
    private static final double TOLERATED_FILL = 0.99;

    /** A cut that would just end the doubt is worth so many spreads more of the risk that the source is outside it. */
    private static final double STRETCH = 1.5;

    private static final double MARGIN = 1.15;

    /** Replies move the sum, and a round trip is slow, so a live round cuts more than it needs. */
    private static final double LIVE_MARGIN = 2;

    /** A step looks at every term, so in a large limit it cuts at least one band in so many. */
    private static final int TERMS_PER_CUT = 32;

    /** @param room from the guess to the edge toward the threshold, weighted */
    private record Candidate(Term term, Band band, Guess guess, double room, double excess) {}

    private final Limit limit;
    private final List<Candidate> candidates = new ArrayList<>();
    private final double toThreshold;
    private boolean othersAreVague;
    private boolean atStart;
    private double need;

    Mending(Limit limit) {
        this.limit = limit;
        double margin = limit.margin(Edge.KNOWN);
        for (Term term : limit.terms()) {
            Band band = bandOf(term);
            margin += band == null ? 0 : term.weight() * band.guess().value() - term.at(Edge.KNOWN);
        }
        toThreshold = -margin;
        need = toThreshold > 0 ? limit.margin(Edge.HIGH) : -limit.margin(Edge.LOW);
        limit.terms().forEach(this::consider);
        candidates.sort((one, other) -> Double.compare(other.excess(), one.excess()));
    }

    /** The term's band, if narrowing it would narrow the limit. */
    static @Nullable Band bandOf(Term term) {
        return term.signal().tap() instanceof Band band && !term.signal().isSilent() && term.weight() != 0
                ? band
                : null;
    }

    /** Makes the source report every change from now on. */
    static void pin(Band band) {
        BandRule streaming = BandRule.streaming(band.signal().value().doubleValue());
        band.grant(streaming, !band.isInLockstep());
    }

    /**
     * Sends the grants, and returns the bands whose answers to wait for.
     *
     * @param stubborn whether the doubt has outlasted so many steps that a band must be pinned
     */
    List<Band> step(boolean lockstep, boolean stubborn) {
        List<Band> asked = new ArrayList<>();
        need *= lockstep ? 1 : LIVE_MARGIN;
        for (Candidate candidate : candidates) {
            boolean enough = atStart
                    ? Double.isFinite(candidate.room())
                    : (lockstep || need < 0) && asked.size() > limit.terms().size() / TERMS_PER_CUT;
            if (enough || (candidate.excess() <= 0 && (othersAreVague || !asked.isEmpty()))) {
                break;
            }
            if (!candidate.band().isAnswerDue()) {
                cut(candidate, stubborn);
            }
            need -= candidate.room() - FILL * share(candidate.term());
            asked.add(candidate.band());
        }
        return asked;
    }

    private void consider(Term term) {
        Band band = bandOf(term);
        if (term.at(Edge.LOW) == term.at(Edge.HIGH)) {
            return;
        }
        if (band == null) {
            othersAreVague = true;
            return;
        }
        Guess guess = band.guess();
        double weighted = term.weight() * guess.value();
        double room = toThreshold > 0 ? term.at(Edge.HIGH) - weighted : weighted - term.at(Edge.LOW);
        atStart |= Double.isInfinite(room);
        candidates.add(new Candidate(term, band, guess, room, room - TOLERATED_FILL * share(term)));
    }

    private double share(Term term) {
        return term.part() * Math.abs(toThreshold);
    }

    private void cut(Candidate candidate, boolean stubborn) {
        Band band = candidate.band();
        Term term = candidate.term();
        double gap = toThreshold / term.weight();
        boolean usable = term.isAlone() || (candidate.excess() > 0 && gap != 0 && Double.isFinite(gap));
        if (stubborn || band.isOverdrawn() || !usable) {
            pin(band);
            return;
        }
        Tailor tailor = new Tailor(band, candidate.guess().value());
        BandRule rule = term.isAlone() ? tailor.rule(term, Scaling.NONE, Span.ALL) : scaled(candidate, tailor, gap);
        band.grant(rule, !band.isInLockstep() || (band.wasJustGranted() && !band.wasJustReported()));
    }

    private BandRule scaled(Candidate candidate, Tailor tailor, double gap) {
        Term term = candidate.term();
        double centre = candidate.guess().value();
        double step = term.signal().step();
        Scaling scaling = tailor.scaling(term, gap, RENEWED_FILL * term.part());
        Span renewed = scaling.around(centre, step);
        if (!candidate.band().wasGranted()) {
            return tailor.rule(term, scaling, renewed);
        }
        double near = near(candidate);
        // For a source that has been silent, a close far edge asks: "speak, unless you are about here".
        double far = candidate.band().wasJustReported()
                ? renewed.room(gap < 0, centre)
                : candidate.guess().spread() + step;
        return tailor.rule(term, scaling, Span.lopsided(centre, gap > 0, near, Math.max(far, -near)));
    }

    private double near(Candidate candidate) {
        double weight = Math.abs(candidate.term().weight());
        double near = FILL * share(candidate.term()) / weight;
        if (candidate.band().wasJustReported()) {
            near = Scaling.worthwhile(near, candidate.band().signal().step());
        }
        double enough = (candidate.room() - MARGIN * need) / weight;
        boolean fallsShort = candidate.room() - near * weight < need;
        return fallsShort && enough > near - STRETCH * candidate.guess().spread() ? enough : near;
    }
}
