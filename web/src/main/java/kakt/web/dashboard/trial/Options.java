package kakt.web.dashboard.trial;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import kakt.traces.file.CountUnit;
import kakt.traces.file.DecimalMark;
import kakt.traces.file.Hints;
import org.jspecify.annotations.Nullable;

/**
 * What comes with the uploaded traces. All after the first two are the command line's options for reading them.
 *
 * @param query a query file with one query
 * @param traces in the order of the uploads
 */
record Options(
        String query,
        List<Upload> traces,
        Hints.@Nullable DateOrder dates,
        @Nullable DecimalMark decimal,
        @Nullable CountUnit timeUnit,
        @Nullable String zone,
        @Nullable String columns,
        @Nullable String value) {

    record Upload(String name, @Nullable String item) {
        Upload {
            if (name == null) {
                throw new IllegalArgumentException("each trace needs a name");
            }
        }
    }

    Options {
        if (query == null || traces == null) {
            throw new IllegalArgumentException("the options need 'query' and 'traces'");
        }
        traces = List.copyOf(traces);
    }

    Hints hints() {
        List<String> headings = columns == null
                ? List.of()
                : Stream.of(columns.split(",", -1)).map(String::strip).toList();
        return new Hints(dates, decimal, timeUnit, zoneId(), headings, value);
    }

    private ZoneId zoneId() {
        try {
            return zone == null ? Hints.NONE.zone() : ZoneId.of(zone);
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("--zone takes a zone such as America/New_York, not '" + zone + "'", e);
        }
    }
}
