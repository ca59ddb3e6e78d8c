package kakt.cli;

import kakt.cli.replay.Replay;
import kakt.traces.replay.Pace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a trace is published. */
final class ReplayOptions {
    @Option(
            names = "--lockstep",
            description = "Let the protocol settle after each time stamp, so that alerts are exact."
                    + " The default without --speed.")
    boolean lockstep;

    @Option(names = "--speed", paramLabel = "N", description = "Play N times as fast as the trace, with real delay.")
    @Nullable
    Double speed;

    @Option(names = "--plain", description = "Send every row as a plain JMS message.")
    boolean plain;

    Replay.Manner manner() {
        return new Replay.Manner(speed == null ? Pace.NONE : Pace.times(speed), lockstep || speed == null, plain);
    }
}
