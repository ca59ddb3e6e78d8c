package kakt.traces.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what a spreadsheet puts around an amount: a currency sign, and brackets or a last minus for a negative. */
final class Amounts {
    private static final Pattern CURRENCY = Pattern.compile("\\h?\\p{Sc}\\h?");
    private static final Pattern NEGATIVE = Pattern.compile("\\((\\d[^()]*)\\)|(\\d[^-]*)-");

    private Amounts() {}

    static String bare(String cell) {
        if (cell.isEmpty()
                || (Character.isDigit(cell.charAt(0)) && Character.isDigit(cell.charAt(cell.length() - 1)))) {
            return cell;
        }
        String number = CURRENCY.matcher(cell).replaceFirst("").replace('\u2212', '-');
        Matcher negative = NEGATIVE.matcher(number);
        return negative.matches() ? negative.replaceFirst("-$1$2") : number;
    }
}
