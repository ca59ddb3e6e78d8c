package kakt.traces.faults;

import java.util.function.Supplier;

/** What must hold after every event, whatever the faults, and at the end once they have ceased. */
enum Invariant {
    /** Alerts are numbered without a gap, and no id is used twice. */
    IDS_ARE_UNIQUE,
    /** Firing and resolved alternate, as do stale and recovered, and each names the incident that is open. */
    INCIDENTS_PAIR_UP,
    /** The store has each query as the engine has it, with the incidents that its alerts have left open. */
    STORE_AGREES,
    /** An alert is supported by values that the items held since their sources last vouched for them. */
    NO_ALERT_IS_INVENTED,
    /** A message that is delivered again raises nothing if a later one has raised an alert already. */
    NO_ALERT_IS_REPEATED,
    /** An item's bounds hold what its band or its selector hides. */
    BOUNDS_HOLD,
    /** A source that has been silent well past its deadline has made its queries stale. */
    SILENCE_IS_NOTICED,
    /** No source is called stale only because the server lagged. */
    LAG_IS_NOT_SILENCE,
    /** The engine does not keep itself or its sources busy for ever. */
    COMES_TO_REST,
    /** Once calm, each query is in the oracle's state and nothing is stale; later crossings are caught. */
    CONVERGES;

    void check(boolean holds, Supplier<String> detail) {
        if (!holds) {
            throw new AssertionError(this + ": " + detail.get());
        }
    }
}
