package kakt.traces.plot;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Builds HTML or SVG in which only the templates are markup: every argument is escaped. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Markup.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fills each {@code {}} with the next argument. A double is a length in pixels, and a Markup goes in as it is. */
    Markup add(String template, Object... arguments) {
        int from = 0;
        for (Object argument : arguments) {
            int hole = template.indexOf("{}", from);
            out.append(template, from, hole);
            append(argument);
            from = hole + 2;
        }
        out.append(template, from, template.length());
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }

    private void append(Object argument) {
        if (argument instanceof Markup markup) {
            out.append(markup.out);
        } else if (argument instanceof Double pixels) {
            out.append(Math.round(pixels * 10) / 10.0);
        } else {
            argument.toString().codePoints().forEach(this::escape);
        }
    }

    private void escape(int character) {
        switch (character) {
            case '<', '>', '&', '"', '\'' -> out.append("&#").append(character).append(';');
            default -> out.appendCodePoint(Character.isISOControl(character) ? ' ' : character);
        }
    }
}
