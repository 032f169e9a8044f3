package qilab.web.account;

import java.time.Clock;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import qilab.web.db.Database;
import qilab.web.http.Visitor;

/** The accounts that drafts and submissions belong to. */
public final class AccountStore {
    private final Database database;
    private final Clock clock;

    public AccountStore(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The one learner of self-study. Their form token is stored, so that an open page outlives a restart. */
    public Visitor selfStudyLearner() {
        return database.write(handle -> {
            String account = randomSetting(handle, "self-study-account");
            handle.execute(
                    "INSERT INTO account (id, role, name, created_at) VALUES (?, 'learner', '', ?) ON CONFLICT DO NOTHING",
                    account,
                    clock.millis());
            return new Visitor(account, randomSetting(handle, "self-study-form-token"));
        });
    }

    private static String randomSetting(Handle handle, String name) {
        handle.execute(
                "INSERT INTO setting (name, content) VALUES (?, ?) ON CONFLICT DO NOTHING",
                name,
                UUID.randomUUID().toString());
        return handle.select("SELECT content FROM setting WHERE name = ?", name)
                .mapTo(String.class)
                .one();
    }
}
