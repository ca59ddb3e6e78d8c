package kakt.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kakt.engine.query.Query;
import kakt.traces.file.TraceFile;
import kakt.traces.race.Case;
import kakt.traces.race.Tape;

/** A folder of query files, each paired with a trace: the one that expected.tsv gives it, or that its name starts with. */
final class CaseFiles {
    private static final String INDEX = "expected.tsv";

    private CaseFiles() {}

    /** Reads every query at once, and each trace when its cases are reached. */
    static Stream<Case> read(Path casesDirectory, Path tracesDirectory) throws IOException {
        List<Path> traces = list(tracesDirectory, "(?i).*\\.(csv|tsv|txt)(\\.gz)?", "trace");
        Map<String, String> index = index(casesDirectory.resolve(INDEX));
        Map<Path, List<Query>> byTrace = new LinkedHashMap<>();
        for (Path file : list(casesDirectory, "(?i).*\\.(ya?ml|json)", "query")) {
            String name = index.getOrDefault(stem(file), stem(file));
            Path trace = traces.stream()
                    .filter(each -> name.startsWith(stem(each)))
                    .max(Comparator.comparingInt(each -> stem(each).length()))
                    .orElseThrow(() -> new IllegalArgumentException(
                            file + ": no trace in " + tracesDirectory + " has a name that '" + name + "' starts with"));
            List<Query> queries = QueryText.readForSimulation(file).queries();
            queries.forEach(Case::check);
            byTrace.computeIfAbsent(trace, first -> new ArrayList<>()).addAll(queries);
        }
        return byTrace.entrySet().stream().flatMap(entry -> cases(entry.getKey(), entry.getValue()));
    }

    private static Stream<Case> cases(Path trace, List<Query> queries) {
        List<String> items = queries.stream()
                .flatMap(query -> query.items().keySet().stream())
                .toList();
        Tape tape = Tape.of(TraceFile.open(trace), items);
        return queries.stream()
                .map(query ->
                        new Case(query, stem(trace), tape.only(query.items().keySet())));
    }

    /** Its first two columns are a case and its trace. */
    private static Map<String, String> index(Path file) throws IOException {
        Map<String, String> traces = new HashMap<>();
        if (Files.exists(file)) {
            Files.readAllLines(file).stream()
                    .map(line -> line.split("\t", 3))
                    .filter(cells -> cells.length > 1)
                    .forEach(cells -> traces.put(cells[0], cells[1]));
        }
        return traces;
    }

    private static List<Path> list(Path directory, String pattern, String kind) throws IOException {
        if (!Files.isDirectory(directory)) {
            throw new IllegalArgumentException(directory + ": no such folder");
        }
        try (Stream<Path> all = Files.list(directory)) {
            List<Path> files = all.filter(file -> file.getFileName().toString().matches(pattern))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new IllegalArgumentException(directory + ": holds no " + kind + " file");
            }
            return files;
        }
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "");
    }
}
