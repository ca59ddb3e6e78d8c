package kakt.traces.plot;

import java.util.List;

/** An HTML page in one file, light or dark as the reader's system is. It loads and runs nothing, and all text stays text. */
public final class Page {
    private final String title;
    private final Markup body = new Markup();

    public Page(String title) {
        this.title = title;
    }

    public Page heading(String text) {
        body.add("<h2>{}</h2>\n", text);
        return this;
    }

    public Page text(String paragraph) {
        body.add("<p>{}</p>\n", paragraph);
        return this;
    }

    public Page chart(Chart chart) {
        body.add("{}", chart.draw());
        return this;
    }

    /** A column of numbers is set to the right. */
    public Page table(List<String> headings, List<List<String>> rows) {
        boolean[] numeric = new boolean[headings.size()];
        for (int i = 0; i < numeric.length; i++) {
            int column = i;
            numeric[i] = rows.stream().allMatch(row -> row.get(column).matches("[-+\\d.,]*[%×]?"));
        }
        body.add("<div class='table'><table>\n");
        row("th", headings, numeric);
        rows.forEach(row -> row("td", row, numeric));
        body.add("</table></div>\n");
        return this;
    }

    public String html() {
        return new Markup()
                .add("""
                        <!DOCTYPE html>
                        <html lang='en'>
                        <head>
                        <meta charset='utf-8'>
                        <meta name='viewport' content='width=device-width, initial-scale=1'>
                        <meta http-equiv='Content-Security-Policy' content="default-src 'none'; style-src 'unsafe-inline'">
                        <title>{}</title>
                        <style>
                        """, title)
                .add(Markup.resource("page.css"))
                .add(Markup.resource("chart.css"))
                .add("</style>\n</head>\n<body>\n<h1>{}</h1>\n{}</body>\n</html>\n", title, body)
                .toString();
    }

    private void row(String tag, List<String> cells, boolean[] numeric) {
        body.add("<tr>");
        for (int i = 0; i < cells.size(); i++) {
            body.add(numeric[i] ? "<{} class='number'>{}</{}>" : "<{}>{}</{}>", tag, cells.get(i), tag);
        }
        body.add("</tr>\n");
    }
}
