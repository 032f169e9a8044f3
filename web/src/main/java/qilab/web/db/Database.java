package qilab.web.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** A migrated database, which other processes may use at the same time. A failure is a {@link StorageException}. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 8;

    /** How long a request waits for a database that has gone away, before it is told so. */
    private static final int CONNECTION_MILLIS = 5_000;

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final @Nullable SqliteWriter sqlite;

    Database(DataSource source, @Nullable SqliteWriter sqlite) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(CONNECTION_MILLIS);
        try {
            this.pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw new StorageException(e);
        }
        this.jdbi = Jdbi.create(pool);
        this.sqlite = sqlite;
    }

    /**
     * The SQLite database in a folder. Both are made if they are missing.
     *
     * @throws UsageException if it cannot be written, is damaged, or comes from a newer qilab; it is then untouched
     */
    public static Database inFolder(Path folder) {
        return new Database(SqliteFile.open(folder, Migrations::apply), new SqliteWriter(SqliteFile.in(folder)));
    }

    /** As {@link #inFolder}, but an older version's tables are refused, because a running server may depend on them. */
    public static Database ofServerIn(Path folder) {
        return new Database(SqliteFile.open(folder, Migrations::applyIfEmpty), new SqliteWriter(SqliteFile.in(folder)));
    }

    /**
     * The PostgreSQL database at a JDBC URL. Its tables are made if they are missing.
     *
     * @throws UsageException if it cannot be reached or comes from a newer qilab; it is then untouched
     */
    public static Database at(String url) {
        return new Database(Postgres.at(url).migrated(), null);
    }

    /** As {@link #at}, but an older version's tables are refused, because a running server may depend on them. */
    public static Database ofServerAt(String url) {
        return new Database(Postgres.at(url).current(), null);
    }

    public <T> T read(Function<Handle, T> query) {
        try {
            return jdbi.withHandle(query::apply);
        } catch (JdbiException e) {
            throw new StorageException(e);
        }
    }

    /** One transaction, which is on the disk when this returns. */
    public <T> T write(Function<Handle, T> change) {
        Supplier<T> transaction = () -> read(handle -> handle.inTransaction(change::apply));
        return sqlite == null ? transaction.get() : sqlite.inTurn(transaction);
    }

    /** As {@link #write}, but one at a time for each account, so that the change may rely on what it has just read. */
    public <T> T writeFor(String account, Function<Handle, T> change) {
        return write(handle -> {
            holdAccount(handle, account);
            return change.apply(handle);
        });
    }

    /** Keeps every other change to the account, and to which classes it is in, until the transaction ends. */
    public static void holdAccount(Handle transaction, String account) {
        transaction.execute("UPDATE account SET name = name WHERE id = ?", account);
    }

    /** @throws StorageException if the database cannot be reached */
    public void requireAnswer() {
        read(handle -> handle.select("SELECT 1").mapTo(Integer.class).one());
    }

    DataSource pool() {
        return pool;
    }

    @Override
    public void close() {
        pool.close();
    }
}
