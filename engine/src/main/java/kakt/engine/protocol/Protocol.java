package kakt.engine.protocol;

import java.math.BigDecimal;
import java.util.Map;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Verdict;

/** Decides what to ask of the sources, and what to conclude from their answers. */
public interface Protocol {
    /** Runs the protocol for one formula, and only while that is complete. */
    interface Pilot {
        /**
         * What to believe of the condition now.
         *
         * @param holding the belief on which no alert would follow
         */
        Verdict verdict(boolean holding);

        /**
         * Sends what the formula needs, after each judging.
         *
         * @param lockstep whether it will be called again as soon as the sources have obeyed
         * @param settled whether its state is certain, and has been announced
         */
        void steer(boolean lockstep, boolean settled);

        /** A signal may be heard in another way than before. */
        default void recast() {}

        void stop();
    }

    Pilot pilot(Formula formula);

    /** The same weighted sum, perhaps over partial sums in the place of some items. */
    default Map<Signal, BigDecimal> regroup(Map<Signal, BigDecimal> items) {
        return items;
    }

    /** A signal has just been given a value; its queries have not been judged yet. */
    default void heard(Signal signal) {}

    /** Ranks a source's items for its push budget; the highest are pushed. */
    double pushMerit(Signal signal);

    /** Every formula that could be judged has been steered. */
    default void steered(boolean atBarrier) {}
}
