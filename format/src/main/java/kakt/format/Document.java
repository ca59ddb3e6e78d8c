package kakt.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kakt.format.Element.Shape;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;

/**
 * Reads one YAML document as a tree of text, bounded in size and depth even after its aliases are expanded. The tree
 * is built from the parser's events, since the library's own takes ten times the memory.
 */
final class Document {
    static final int MAX_CHARS = 48 * 1024 * 1024;
    static final int MAX_VALUES = 8_000_000;
    static final int MAX_TEXT_CHARS = 16 * 1024;
    private static final int MAX_DEPTH = 16;
    private static final int RECENT_TEXTS = 1 << 15;

    /** An element that aliases may repeat, and what each repetition adds to the document. */
    private record Anchor(Element element, long values, long chars) {}

    private final Parser events;
    private final UnaryOperator<String> filling;
    private final long mostValues;
    private final CharsetEncoder utf8 = UTF_8.newEncoder();
    private final Map<String, Anchor> anchors = new HashMap<>();

    /** Keys and items' names recur, and so share one string. */
    private final String[] recentTexts;

    private long values;
    private long chars;

    private Document(String text, UnaryOperator<String> filling, long mostValues) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_CHARS);
        events = new ParserImpl(new ShortSight(text).stream(), options);
        recentTexts = new String[Math.min(RECENT_TEXTS, text.length() + 1)];
        this.filling = filling;
        this.mostValues = mostValues;
    }

    /**
     * Reads the tree, passing each scalar through {@code filling}.
     *
     * @param valuesThatFit how many scalars, lists and mappings the reader has memory for
     */
    static Element read(String text, UnaryOperator<String> filling, long valuesThatFit) {
        if (text.length() > MAX_CHARS) {
            throw new QueryFileException(1, "the file is longer than " + MAX_CHARS + " characters");
        }
        try {
            return new Document(text, filling, Math.min(MAX_VALUES, valuesThatFit)).root();
        } catch (MarkedYAMLException e) {
            throw syntaxError(e);
        } catch (ReaderException e) {
            throw new QueryFileException(
                    lineAt(text, text.indexOf(e.getCodePoint())),
                    "the character U+%04X is not allowed".formatted(e.getCodePoint()));
        } catch (YAMLException | NumberFormatException e) {
            throw new QueryFileException(1, "not a query file: " + e.getMessage());
        }
    }

    static QueryFileException tooLong(int line) {
        return new QueryFileException(line, "a text is longer than " + MAX_TEXT_CHARS + " characters");
    }

    private Element root() {
        skip(Event.ID.StreamStart);
        if (!skip(Event.ID.DocumentStart)) {
            throw new QueryFileException(1, "the file is empty; it needs 'queries'");
        }
        Element root = element(0);
        skip(Event.ID.DocumentEnd);
        if (!events.checkEvent(Event.ID.StreamEnd)) {
            throw new QueryFileException(line(events.getEvent()), "a second document begins; a file holds only one");
        }
        return root;
    }

    private Element element(int depth) {
        NodeEvent event = (NodeEvent) events.getEvent();
        requireDepth(depth, event);
        if (event instanceof AliasEvent alias) {
            return repeat(alias, depth);
        }
        long valuesBefore = values;
        long charsBefore = chars;
        count(1, 0, event);
        Element element = event instanceof ScalarEvent scalar ? scalar(scalar) : collection(event, depth);
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchor(element, values - valuesBefore, chars - charsBefore));
        }
        return element;
    }

    private Element collection(Event start, int depth) {
        boolean isList = start.is(Event.ID.SequenceStart);
        List<Element> parts = new ArrayList<>();
        while (!skip(isList ? Event.ID.SequenceEnd : Event.ID.MappingEnd)) {
            parts.add(element(depth + 1));
        }
        return new Element(line(start), isList ? Shape.LIST : Shape.MAPPING, "", List.copyOf(parts));
    }

    private Element scalar(ScalarEvent event) {
        Element typed = new Element(line(event), Shape.TEXT, event.getValue(), List.of());
        String text = typed.checked(() -> filling.apply(typed.scalar()));
        if (text.length() > MAX_TEXT_CHARS) {
            throw tooLong(typed.line());
        }
        if (!utf8.canEncode(text)) {
            throw typed.error("an escape in this text stands for only half of a character");
        }
        count(0, text.length(), event);
        boolean merges = Tag.MERGE.getValue().equals(event.getTag())
                || (event.getImplicit().canOmitTagInPlainScalar()
                        && typed.scalar().equals("<<"));
        return new Element(typed.line(), merges ? Shape.MERGE_KEY : Shape.TEXT, shared(text), List.of());
    }

    private Element repeat(AliasEvent alias, int depth) {
        Anchor anchor = anchors.get(alias.getAnchor());
        if (anchor == null) {
            throw new QueryFileException(line(alias), "the alias names no anchor that has ended above it");
        }
        count(anchor.values(), anchor.chars(), alias);
        requireDepth(depth + anchor.element().height(), alias);
        return anchor.element();
    }

    private void count(long moreValues, long moreChars, Event event) {
        values += moreValues;
        chars += moreChars;
        if (chars > MAX_CHARS) {
            throw new QueryFileException(
                    line(event), "the file is too long once its aliases and variables are filled in");
        }
        if (values > mostValues) {
            throw new QueryFileException(
                    line(event),
                    "the file has more than " + mostValues + " keys and values, with its aliases expanded"
                            + (mostValues < MAX_VALUES ? "; a larger Java heap (-Xmx) takes more" : ""));
        }
    }

    private String shared(String text) {
        int slot = Math.floorMod(text.hashCode(), recentTexts.length);
        if (!text.equals(recentTexts[slot])) {
            recentTexts[slot] = text;
        }
        return recentTexts[slot];
    }

    private boolean skip(Event.ID kind) {
        boolean isNext = events.checkEvent(kind);
        if (isNext) {
            events.getEvent();
        }
        return isNext;
    }

    private static void requireDepth(int depth, Event event) {
        if (depth > MAX_DEPTH) {
            throw new QueryFileException(line(event), "nested more than " + MAX_DEPTH + " deep");
        }
    }

    private static int line(Event event) {
        return event.getStartMark().getLine() + 1;
    }

    private static QueryFileException syntaxError(MarkedYAMLException e) {
        Mark context = e.getContextMark();
        Mark problem = e.getProblemMark();
        String where = context == null ? "" : " (" + e.getContext() + " from line " + (context.getLine() + 1) + ")";
        return new QueryFileException(
                problem == null ? 1 : problem.getLine() + 1, "not valid YAML: " + e.getProblem() + where);
    }

    private static int lineAt(String text, int index) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(0, index))
                        .filter(c -> c == '\n')
                        .count();
    }
}
