package kakt.cli;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import kakt.traces.file.CountUnit;
import kakt.traces.file.DecimalMark;
import kakt.traces.file.Hints;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle what a trace file leaves open. */
final class TraceOptions {
    static final String TRACE = "A CSV file, or ITEM=FILE for a file that holds one item.";

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "NAME",
            description = "Headings for a trace without its own.")
    List<String> columns = new ArrayList<>();

    @Option(names = "--value", paramLabel = "COLUMN", description = "The trace's column of values.")
    @Nullable
    String value;

    @Option(names = "--dates", paramLabel = "dmy|mdy|ymd", description = "How to read a date such as 01/02/2024.")
    Hints.@Nullable DateOrder dates;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "The trace's decimal mark.")
    @Nullable
    DecimalMark decimal;

    @Option(names = "--time-unit", paramLabel = "s|ms|us|ns|days", description = "The unit of times that are numbers.")
    @Nullable
    CountUnit timeUnit;

    @Option(names = "--zone", paramLabel = "ZONE", description = "The zone of times without an offset (default: UTC).")
    ZoneId zone = ZoneOffset.UTC;

    Trace open(List<String> arguments) {
        return TraceFiles.open(arguments, new Hints(dates, decimal, timeUnit, zone, columns, value));
    }
}
