package kakt.traces.holdings;

import static java.math.BigDecimal.ONE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides how a holding counts. Where shares times price is not the stated value, the stated value wins. */
final class Appraisal {
    private static final MathContext DIGITS = new MathContext(12, RoundingMode.DOWN);
    private static final BigDecimal HALF_A_CENT = new BigDecimal("0.005");
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** A short position, a bond's price per 100 or a price in pence, and an option on 100 shares. */
    private static final List<BigDecimal> MULTIPLIERS = List.of(ONE.negate(), new BigDecimal("0.01"), HUNDRED);

    /** Rounding, or a price that is a little older than the value, explains a gap up to this share of it. */
    private static final BigDecimal NEAR = new BigDecimal("0.02");

    private static final Pattern CASH = Pattern.compile("(?i)\\b(cash|money market|geldmarkt)\\b");

    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    private Appraisal() {}

    /** The holding is foreign if its price is in one currency and its value in another. */
    static Stake of(Holding holding, boolean foreign) {
        BigDecimal shares = holding.shares();
        BigDecimal price = holding.price();
        BigDecimal value = holding.value();
        if (isCash(holding)) {
            return cash(holding);
        }
        if (holding.ticker().isEmpty() || shares == null) {
            return unfollowed(holding);
        }
        Stake stake = price == null || value == null
                ? new Stake(holding, shares, price == null ? value : shares.multiply(price), null)
                : priced(holding, shares, price, value, foreign);
        return holding.isQuotedInAnotherCurrency() && !foreign ? inMarketCurrency(stake) : stake;
    }

    /** Whether the stated value is in the currency of the price. A price in pence never is. */
    static boolean addsUp(Holding holding) {
        BigDecimal shares = holding.shares();
        BigDecimal price = holding.price();
        BigDecimal value = holding.value();
        return shares != null
                && price != null
                && value != null
                && !holding.currency().equals("GBX")
                && Stream.concat(Stream.of(ONE), MULTIPLIERS.stream())
                        .map(shares::multiply)
                        .anyMatch(weight -> isRoundingOf(weight.multiply(price), weight, value));
    }

    static boolean isNear(BigDecimal amount, BigDecimal stated) {
        return amount.subtract(stated)
                        .abs()
                        .compareTo(stated.abs().multiply(NEAR).add(HALF_A_CENT))
                <= 0;
    }

    private static Stake priced(
            Holding holding, BigDecimal shares, BigDecimal price, BigDecimal value, boolean foreign) {
        BigDecimal product = shares.multiply(price);
        if (isRoundingOf(product, shares, value)) {
            return new Stake(holding, shares, product, null);
        }
        String gap = gap(product, value);
        if (foreign && product.signum() * value.signum() > 0) {
            BigDecimal weight = value.divide(price, DIGITS);
            return new Stake(
                    holding,
                    weight,
                    weight.multiply(price),
                    gap + "; its weight turns a price in " + holding.currency()
                            + " into that value, at a rate that stays fixed");
        }
        if (isNear(product, value)) {
            return new Stake(holding, shares, product, gap + "; its weight is its shares all the same");
        }
        for (BigDecimal multiplier : MULTIPLIERS) {
            if (isNear(product.multiply(multiplier), value)) {
                return new Stake(
                        holding,
                        shares.multiply(multiplier),
                        product.multiply(multiplier),
                        gap + "; its weight is its shares times " + multiplier);
            }
        }
        return new Stake(holding, null, value, gap + "; the offset has that value, and its price is not followed");
    }

    private static boolean isRoundingOf(BigDecimal product, BigDecimal shares, BigDecimal value) {
        BigDecimal error = shares.abs().multiply(HALF_A_CENT).add(new BigDecimal("0.5"));
        return product.subtract(value).abs().compareTo(error) <= 0 && isNear(product, value);
    }

    private static Stake inMarketCurrency(Stake stake) {
        Holding holding = stake.holding();
        BigDecimal weight = stake.weight();
        BigDecimal rate = holding.rate();
        if (weight == null) {
            return stake;
        }
        String quoted = "it is quoted in " + holding.marketCurrency();
        return rate == null || rate.signum() <= 0
                ? new Stake(
                        holding,
                        weight,
                        stake.amount(),
                        quoted + ", but its price must be published in " + holding.currency())
                : new Stake(
                        holding,
                        weight.divide(rate, DIGITS),
                        stake.amount(),
                        quoted + "; its weight takes that price at a fixed " + plain(rate) + " to the "
                                + holding.currency());
    }

    private static Stake cash(Holding holding) {
        BigDecimal shares = holding.shares();
        BigDecimal price = holding.price();
        BigDecimal value = holding.value();
        if (value == null) {
            return new Stake(holding, null, shares, "it is cash, and the offset has it at one for each share");
        }
        BigDecimal product = shares == null || price == null ? value : shares.multiply(price);
        String gap = product.compareTo(value) == 0 ? "" : gap(product, value) + "; ";
        return new Stake(holding, null, value, gap + "it is cash, and the offset has its value");
    }

    private static Stake unfollowed(Holding holding) {
        BigDecimal shares = holding.shares();
        BigDecimal value = holding.value();
        if (holding.ticker().isEmpty() && shares == null) {
            return new Stake(
                    holding, null, BigDecimal.ZERO, "left out, as it has no ticker and no shares and may be a total");
        }
        String lack = shares == null ? "it has no shares" : "it has no ticker";
        if (value == null && shares != null && holding.price() != null) {
            value = shares.multiply(holding.price());
        }
        return value == null || (holding.ticker().isEmpty() && holding.name().isEmpty())
                ? new Stake(holding, null, BigDecimal.ZERO, "left out, as " + lack)
                : new Stake(holding, null, value, lack + ", so the offset has its value");
    }

    /** AMD and CASH are shares, so a ticker or a name counts only beside the price of cash: none, 1 or 100 per cent. */
    private static boolean isCash(Holding holding) {
        BigDecimal shares = holding.shares();
        BigDecimal price = holding.price();
        BigDecimal value = holding.value();
        boolean atPar = shares == null
                || (price != null && price.compareTo(ONE) == 0)
                || (value != null && isNear(shares, value));
        boolean named =
                CASH.matcher(holding.ticker() + " " + holding.name()).find() || CURRENCIES.contains(holding.ticker());
        boolean classed = CASH.matcher(holding.kind()).find() && (atPar || value != null);
        return classed || (named && (atPar || isForeignCash(holding)));
    }

    private static boolean isForeignCash(Holding holding) {
        return CURRENCIES.contains(holding.ticker())
                && List.of(holding.currency(), holding.marketCurrency()).contains(holding.ticker());
    }

    private static String gap(BigDecimal product, BigDecimal value) {
        return "shares × price is " + plain(product) + " and the stated value " + plain(value);
    }

    static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
