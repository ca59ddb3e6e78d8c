package kakt.format;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import kakt.format.Element.Shape;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.events.DocumentEndEvent;
import org.yaml.snakeyaml.events.DocumentStartEvent;
import org.yaml.snakeyaml.events.ImplicitTuple;
import org.yaml.snakeyaml.events.MappingEndEvent;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceEndEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.events.StreamEndEvent;
import org.yaml.snakeyaml.events.StreamStartEvent;

/** Writes a tree as YAML in which every text is quoted, so that it reads back as the same tree. */
final class Transcript {
    private static final ImplicitTuple UNTAGGED = new ImplicitTuple(true, true);

    private Transcript() {}

    static String of(Element root) {
        DumperOptions options = new DumperOptions();
        options.setSplitLines(false);
        StringWriter text = new StringWriter();
        Emitter out = new Emitter(text, options);
        try {
            out.emit(new StreamStartEvent(null, null));
            out.emit(new DocumentStartEvent(null, null, false, null, null));
            write(root, out);
            out.emit(new DocumentEndEvent(null, null, false));
            out.emit(new StreamEndEvent(null, null));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(Element element, Emitter out) throws IOException {
        if (element.isList()) {
            out.emit(new SequenceStartEvent(null, null, true, null, null, FlowStyle.BLOCK));
            writeParts(element, out);
            out.emit(new SequenceEndEvent(null, null));
        } else if (element.isMapping()) {
            out.emit(new MappingStartEvent(null, null, true, null, null, FlowStyle.BLOCK));
            writeParts(element, out);
            out.emit(new MappingEndEvent(null, null));
        } else {
            ScalarStyle style = element.shape() == Shape.MERGE_KEY ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED;
            out.emit(new ScalarEvent(null, null, UNTAGGED, element.text(), null, null, style));
        }
    }

    private static void writeParts(Element collection, Emitter out) throws IOException {
        for (Element part : collection.parts()) {
            write(part, out);
        }
    }
}
