package kakt.format;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.ReaderException;

/** One YAML document as a tree of text, bounded in size and depth even after its aliases are expanded. */
final class Document {
    static final int MAX_CHARS = 8 * 1024 * 1024;
    private static final int MAX_DEPTH = 16;
    private static final int MAX_NODES = 2_000_000;
    private static final int MAX_TEXT_CHARS = 16 * 1024;

    private final UnaryOperator<String> filling;
    private int nodes;
    private long chars;

    private Document(UnaryOperator<String> filling) {
        this.filling = filling;
    }

    /** Reads the tree, passing each scalar through {@code filling}. */
    static Node read(String text, UnaryOperator<String> filling) {
        if (text.length() > MAX_CHARS) {
            throw new QueryFileException(1, "the file is longer than " + MAX_CHARS + " characters");
        }
        requireShortWords(text);
        Node root = compose(text);
        if (root == null) {
            throw new QueryFileException(1, "the file is empty; it needs 'queries'");
        }
        return new Document(filling).expand(root, 0);
    }

    static String write(Node root) {
        DumperOptions options = new DumperOptions();
        options.setSplitLines(false);
        StringWriter text = new StringWriter();
        new Yaml(options).serialize(root, text);
        return text.toString();
    }

    static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    /** The scanner takes quadratic time over a long run without a space. */
    private static void requireShortWords(String text) {
        int run = 0;
        for (int at = 0; at < text.length(); at++) {
            run = text.charAt(at) <= ' ' || text.charAt(at) == ',' ? 0 : run + 1;
            if (run > MAX_TEXT_CHARS) {
                throw tooLong(lineAt(text, at));
            }
        }
    }

    private static @Nullable Node compose(String text) {
        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(MAX_CHARS);
        limits.setNestingDepthLimit(MAX_DEPTH);
        limits.setMaxAliasesForCollections(MAX_NODES);
        try {
            return new Yaml(limits).compose(new StringReader(text));
        } catch (MarkedYAMLException e) {
            throw syntaxError(e);
        } catch (ReaderException e) {
            throw new QueryFileException(
                    lineAt(text, text.indexOf(e.getCodePoint())),
                    "the character U+%04X is not allowed".formatted(e.getCodePoint()));
        } catch (YAMLException e) {
            throw new QueryFileException(1, "not a query file: " + e.getMessage());
        }
    }

    private static QueryFileException syntaxError(MarkedYAMLException e) {
        Mark context = e.getContextMark();
        Mark problem = e.getProblemMark();
        String where = context == null ? "" : " (" + e.getContext() + " from line " + (context.getLine() + 1) + ")";
        // What looks like an alias may be a password, so it is not quoted.
        String cause =
                e.getProblem().replaceFirst("(?<=undefined alias) .*", "; put a text that begins with * in quotes");
        return new QueryFileException(problem == null ? 1 : problem.getLine() + 1, "not valid YAML: " + cause + where);
    }

    private static int lineAt(String text, int index) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(0, index))
                        .filter(c -> c == '\n')
                        .count();
    }

    private static QueryFileException tooLong(int line) {
        return new QueryFileException(line, "a text is longer than " + MAX_TEXT_CHARS + " characters");
    }

    private Node expand(Node node, int depth) {
        if (depth > MAX_DEPTH) {
            throw new QueryFileException(line(node), "nested more than " + MAX_DEPTH + " deep");
        }
        if (++nodes > MAX_NODES || chars > MAX_CHARS) {
            throw new QueryFileException(line(node), "the file is too large once its aliases are expanded");
        }
        if (node instanceof MappingNode map) {
            List<NodeTuple> pairs = new ArrayList<>();
            for (NodeTuple pair : map.getValue()) {
                pairs.add(new NodeTuple(expand(pair.getKeyNode(), depth + 1), expand(pair.getValueNode(), depth + 1)));
            }
            return new MappingNode(Tag.MAP, true, pairs, node.getStartMark(), node.getEndMark(), FlowStyle.BLOCK);
        }
        if (node instanceof SequenceNode list) {
            List<Node> elements =
                    list.getValue().stream().map(e -> expand(e, depth + 1)).toList();
            return new SequenceNode(Tag.SEQ, true, elements, node.getStartMark(), node.getEndMark(), FlowStyle.BLOCK);
        }
        return fill((ScalarNode) node);
    }

    private Node fill(ScalarNode scalar) {
        String text = new Element(scalar).checked(() -> filling.apply(scalar.getValue()));
        if (text.length() > MAX_TEXT_CHARS) {
            throw tooLong(line(scalar));
        }
        chars += text.length();
        Mark start = scalar.getStartMark();
        return scalar.getTag().equals(Tag.MERGE)
                ? new ScalarNode(Tag.MERGE, text, start, scalar.getEndMark(), ScalarStyle.PLAIN)
                : new ScalarNode(Tag.STR, text, start, scalar.getEndMark(), ScalarStyle.DOUBLE_QUOTED);
    }
}
