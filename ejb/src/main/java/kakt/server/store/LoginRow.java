package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.jms.broker.Account;

@Entity
@Table(name = "logins")
class LoginRow extends DocumentRow {
    LoginRow() {}

    LoginRow(Account account) {
        super(account.user(), account);
    }
}
