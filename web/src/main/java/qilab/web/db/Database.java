package qilab.web.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import qilab.grader.feedback.UsageException;

/** A migrated database, which other processes may use at the same time. A failure is a {@link StorageException}. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 4;

    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(DataSource source) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
    }

    /**
     * The SQLite database in a folder. Both are made if they are missing.
     *
     * @throws UsageException if it cannot be written, is damaged, or comes from a newer qilab; it is then untouched
     */
    public static Database inFolder(Path folder) {
        return new Database(SqliteFile.open(folder));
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
        return read(handle -> handle.inTransaction(change::apply));
    }

    /** As {@link #write}, but one at a time for each account, so that the change may rely on what it has just read. */
    public <T> T writeFor(String account, Function<Handle, T> change) {
        return write(handle -> {
            handle.execute("UPDATE account SET name = name WHERE id = ?", account);
            return change.apply(handle);
        });
    }

    @Override
    public void close() {
        pool.close();
    }
}
