package qilab.web.account;

import java.time.Clock;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import qilab.web.db.Database;

/** Sessions, API tokens and one-time links. A secret is known only at the moment when it is issued. */
public final class CredentialStore {
    private final Database database;
    private final Clock clock;

    public CredentialStore(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** A new secret, beside any that the account already has. */
    public String issue(Credential kind, String account) {
        return database.write(handle -> {
            handle.execute("DELETE FROM credential WHERE account_id = ? AND expires_at <= ?", account, clock.millis());
            return insert(handle, kind, account);
        });
    }

    /** Empty if the secret is unknown or has expired, or its account is not active. */
    Optional<Account> owner(Credential kind, String secret) {
        return database.read(handle -> handle.select(
                        "SELECT account.* FROM credential JOIN account ON account.id = account_id"
                                + " WHERE digest = ? AND kind = ? AND expires_at > ? AND active",
                        Credential.digest(secret),
                        kind.name(),
                        clock.millis())
                .map((row, unused) -> AccountStore.account(row))
                .findOne());
    }

    private String insert(Handle handle, Credential kind, String account) {
        String secret = kind.newSecret();
        handle.execute(
                "INSERT INTO credential (digest, kind, account_id, issued_at, expires_at) VALUES (?, ?, ?, ?, ?)",
                Credential.digest(secret),
                kind.name(),
                account,
                clock.millis(),
                clock.millis() + kind.lifetime().toMillis());
        return secret;
    }
}
