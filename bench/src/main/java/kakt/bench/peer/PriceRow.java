package kakt.bench.peer;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** A price as the XA design stores it. Its id comes with it, so an insert is the only statement. */
@Entity
public class PriceRow {
    @Id
    long sequence;

    String item;
    double price;
    long timeMillis;

    protected PriceRow() {}

    PriceRow(long sequence, String item, double price, long timeMillis) {
        this.sequence = sequence;
        this.item = item;
        this.price = price;
        this.timeMillis = timeMillis;
    }
}
