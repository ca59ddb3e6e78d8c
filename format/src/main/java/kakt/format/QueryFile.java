package kakt.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kakt.engine.bus.Network;
import kakt.engine.notify.Receiver;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;

/** The YAML or JSON file that declares queries and sources. Names stay text as typed, and numbers stay exact. */
public final class QueryFile {
    public static final int MAX_CHARS = Document.MAX_CHARS;

    private static final List<String> KEYS = List.of("queries", "sources", "notify", "hubs");

    /** Enough to read a key or a value, and then to run the query that it is part of. */
    private static final int HEAP_BYTES_A_VALUE = 500;

    private QueryFile() {}

    /**
     * Reads a file as it stands. Variables are not filled in, so a file cannot read its reader's environment. One
     * that this process's heap could not run is refused.
     *
     * @throws QueryFileException with the line and the cause
     */
    public static Plan parse(String text) {
        return plan(Document.read(text, UnaryOperator.identity(), valuesThatFit()));
    }

    /**
     * Reads only the queries and the sources, for a run that calls nobody and so needs no secret. A variable that is
     * not set stays as it is written.
     *
     * @throws QueryFileException with the line and the cause
     */
    public static Plan parseForSimulation(String text, Map<String, String> environment) {
        Element file = Document.read(text, new Variables(environment, /* keepsUnset= */ true), valuesThatFit());
        Fields fields = sections(file);
        return new Plan(queries(entries(fields, "queries")), sources(entries(fields, "sources")));
    }

    /**
     * Checks a file and returns one that has its variables filled in. A variable's value is always text, never YAML.
     *
     * @throws QueryFileException with the line in the given text and the cause
     */
    public static String fill(String text, Map<String, String> environment) {
        Element root = Document.read(text, new Variables(environment, /* keepsUnset= */ false), Document.MAX_VALUES);
        plan(root);
        return text.contains("${") ? Transcript.of(root) : text;
    }

    private static long valuesThatFit() {
        return Runtime.getRuntime().maxMemory() / HEAP_BYTES_A_VALUE;
    }

    private static Fields sections(Element file) {
        Fields fields = new Fields(file, "the file", KEYS);
        if (KEYS.stream().allMatch(key -> fields.optional(key).isEmpty())) {
            throw file.error("the file needs 'queries'");
        }
        return fields;
    }

    private static Plan plan(Element file) {
        Fields fields = sections(file);
        List<Query> queries = queries(entries(fields, "queries"));
        List<SourceSpec> sources = sources(entries(fields, "sources"));
        List<Receiver> receivers = ReceiverEntry.readAll(entries(fields, "notify"));
        Network network = fields.optional("hubs").map(HubsEntry::read).orElse(null);
        if (network != null) {
            HubsEntry.requireHeld(entries(fields, "queries"), network, sources);
        }
        return file.checked(() -> new Plan(queries, sources, receivers)).with(network);
    }

    private static List<Element> entries(Fields file, String key) {
        return file.optional(key).map(Element::list).orElse(List.of());
    }

    private static List<Query> queries(List<Element> entries) {
        Map<String, Element> names = new HashMap<>();
        List<Query> queries = new ArrayList<>();
        for (Element entry : entries) {
            QueryEntry query = new QueryEntry(entry);
            queries.add(query.read());
            query.name().addOnceTo(names, "query name");
        }
        return queries;
    }

    private static List<SourceSpec> sources(List<Element> entries) {
        Map<String, Element> names = new HashMap<>();
        Map<String, Element> items = new HashMap<>();
        List<SourceSpec> sources = new ArrayList<>();
        for (Element entry : entries) {
            SourceEntry source = new SourceEntry(entry);
            sources.add(source.read());
            source.name().addOnceTo(names, "source name");
            source.itemNames().forEach(item -> item.addOnceTo(items, "source's item"));
        }
        return sources;
    }
}
