package kakt.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The page that {@code --report} names. */
final class ReportFile {
    private ReportFile() {}

    /** Before a long run, and so that a trace named in the report's place is not overwritten. */
    static void check(@Nullable Path report) {
        if (report == null) {
            return;
        }
        if (!report.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
            throw new IllegalArgumentException("--report takes a name that ends in .html, not " + report);
        }
        Path place = Files.exists(report) ? report : report.toAbsolutePath().resolveSibling(".");
        if (Files.isDirectory(report) || !Files.isWritable(place)) {
            throw new IllegalArgumentException(
                    report + " cannot be written; it must be a file in a folder that exists");
        }
    }
}
