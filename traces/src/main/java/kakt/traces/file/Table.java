package kakt.traces.file;

import java.nio.file.Path;
import java.util.List;

/**
 * How a file is laid out.
 *
 * @param firstLine where its data may start
 * @param header the file's own headings, if it has any
 */
record Table(Path file, char separator, Columns columns, long firstLine, List<String> header) {}
