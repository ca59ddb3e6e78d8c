package kakt.traces.holdings;

import java.util.List;

/** What a column of a holdings file may hold, with its usual headings, the likeliest first. */
public enum Role {
    TICKER("ticker symbol tickersymbol stockticker issuerticker holdingticker emittententicker symbole item code"
            + " instrument ric isin cusip sedol wkn stock security holding asset"),
    SHARES("shares quantity qty sharesheld numberofshares noofshares sharecount sharesparvalue sharespar units position"
            + " nominal nominale stück stückzahl anzahl aantal quantité cantidad quantità"),
    PRICE("price lastprice marketprice currentprice markprice shareprice unitprice pricepershare closeprice"
            + " closingprice close last kurs koers slotkoers cours prix precio prezzo"),
    VALUE("marketvalue currentvalue positionvalue totalvalue mktval mktvalue value marktwert kurswert wert waarde"
            + " marktwaarde valeur valor valore"),
    CURRENCY("currency ccy currencycode localcurrency währung valuta devise divisa"),
    /** Where this differs from {@link #CURRENCY}, the file's price has been converted and the market's has not. */
    MARKET_CURRENCY("marketcurrency marktwährung"),
    RATE("fxrate exchangerate wechselkurs"),
    KIND("assetclass securitytype assettype anlageklasse type"),
    SIDE("side longshort direction"),
    NAME("name description securityname securitydescription company");

    private final String headings;

    Role(String headings) {
        this.headings = headings;
    }

    /** The index of this role's column, or -1. A heading may end in a currency, as "Market Value EUR" does. */
    int among(List<String> header) {
        for (String known : headings.split(" ", -1)) {
            int column = header.indexOf(known);
            for (int i = 0; column < 0 && i < header.size(); i++) {
                if (header.get(i).startsWith(known)
                        && header.get(i).matches(known + "(in)?(usd|eur|gbp|chf|jpy|cad|aud)")) {
                    column = i;
                }
            }
            if (column >= 0) {
                return column;
            }
        }
        return -1;
    }
}
