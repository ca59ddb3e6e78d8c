package kakt.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import kakt.format.Json;
import kakt.format.QueryFile;
import kakt.format.QueryFileException;
import kakt.traces.file.DecimalMark;
import kakt.traces.holdings.Portfolio;
import kakt.traces.holdings.Role;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Print a query file that watches the worth of a file of holdings.")
final class ImportCommand implements Callable<Integer> {
    private static final BigDecimal FALL = new BigDecimal("0.05");

    @Parameters(paramLabel = "HOLDINGS", description = "A CSV file with tickers and numbers of shares.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--name", paramLabel = "NAME", description = "The query's name (default: ${DEFAULT-VALUE}).")
    String name = "holdings";

    @Option(names = "--when", paramLabel = "TEST", description = "Such as 'sum <= 1000000' (default: a fall of 5%%).")
    @Nullable
    String when;

    @Option(names = "--rate", paramLabel = "CCY=RATE", description = "What a unit of a currency adds to the sum.")
    Map<String, BigDecimal> rates = new HashMap<>();

    @Option(names = "--decimal", paramLabel = "point|comma", description = "The file's decimal mark.")
    @Nullable
    DecimalMark decimal;

    @Mixin
    final Output output = new Output();

    private final Map<Role, String> headings = new EnumMap<>(Role.class);

    record Imported(String file, @Nullable BigDecimal total, List<String> notes) {}

    @Option(names = "--ticker", paramLabel = "HEADING", description = "The column of the items' names.")
    void ticker(String heading) {
        headings.put(Role.TICKER, heading);
    }

    @Option(names = "--shares", paramLabel = "HEADING", description = "The column of the numbers of shares.")
    void shares(String heading) {
        headings.put(Role.SHARES, heading);
    }

    @Option(names = "--price", paramLabel = "HEADING", description = "The column of prices.")
    void price(String heading) {
        headings.put(Role.PRICE, heading);
    }

    @Option(names = "--value", paramLabel = "HEADING", description = "The column of stated values.")
    void value(String heading) {
        headings.put(Role.VALUE, heading);
    }

    @Override
    public Integer call() {
        if (rates.values().stream().anyMatch(rate -> rate.signum() <= 0)) {
            throw new IllegalArgumentException("--rate takes a positive number");
        }
        Portfolio portfolio = Portfolio.read(file, headings, decimal, rates);
        List<String> lines = lines(portfolio);
        String text = String.join("\n", lines) + "\n";
        check(text, lines);
        output.result(new Imported(text, portfolio.total(), portfolio.notes()), () -> lines);
        portfolio.notes().forEach(output::remark);
        output.remark(summary(portfolio));
        return 0;
    }

    private List<String> lines(Portfolio portfolio) {
        List<String> lines = new ArrayList<>(List.of("queries:", "  - name: " + quoted(name)));
        lines.add("    when: " + quoted(condition(portfolio)));
        if (portfolio.offset().signum() != 0) {
            lines.add("    offset: " + plain(portfolio.offset()));
        }
        lines.add("    items:");
        portfolio.weights().forEach((item, weight) -> lines.add("      " + quoted(item) + ": " + plain(weight)));
        return lines;
    }

    private String condition(Portfolio portfolio) {
        BigDecimal total = portfolio.total();
        if (when != null) {
            return when;
        }
        BigDecimal floor =
                total == null ? BigDecimal.ZERO : total.subtract(total.abs().multiply(FALL));
        return "sum <= " + plain(floor.round(new MathContext(4, RoundingMode.HALF_EVEN)));
    }

    private String summary(Portfolio portfolio) {
        BigDecimal total = portfolio.total();
        String worth = total == null
                ? "; the file lacks prices, so their worth is unknown."
                : ", worth " + plain(total.setScale(2, RoundingMode.HALF_EVEN))
                        + " with the offset at the file's prices.";
        String advice = when == null ? " Set your own limit with --when." : "";
        return Text.count(portfolio.weights().size(), "item") + worth + " The query fires when " + condition(portfolio)
                + "." + advice;
    }

    private static void check(String text, List<String> lines) {
        try {
            QueryFile.parse(QueryFile.fill(text, Map.of()));
        } catch (QueryFileException e) {
            String line =
                    lines.get(Math.max(0, Math.min(e.line(), lines.size()) - 1)).strip();
            throw new IllegalArgumentException(
                    "a query cannot have " + line + ": "
                            + String.valueOf(e.getMessage()).replaceFirst("^line \\d+: ", ""),
                    e);
        }
    }

    /** A JSON string is a YAML one, and the doubled dollar sign keeps a name from being read as a variable. */
    private static String quoted(String text) {
        return Json.write(text.replace("${", "$${"));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
