package qilab.web.db;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.BiConsumer;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteJDBCLoader;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

/** The database file of a data folder. Nothing is written to it before it is known to be sound and not too new. */
final class SqliteFile {
    private static final int BUSY_MILLIS = 15_000;

    private SqliteFile() {}

    /** Flyway cannot lock SQLite, so a file lock keeps other processes out, and the monitor other threads. */
    static synchronized DataSource open(Path folder, BiConsumer<DataSource, String> migration) {
        Path file = in(folder);
        try {
            if (!Files.isDirectory(folder)) {
                createPrivate(folder);
            }
            // Files.isWritable can deny what a network share allows.
            if (Files.exists(file) && !file.toFile().canWrite()) {
                throw new AccessDeniedException(file.toString());
            }
            try (FileChannel lock = FileChannel.open(folder.resolve("qilab.lock"), CREATE, WRITE)) {
                lock.lock();
                return prepared(file, migration);
            }
        } catch (IOException e) {
            throw new UsageException(Text.tr(
                    "Cannot keep progress in {0} ({1}): choose a folder that you can write to with --data.",
                    folder, reason(e)));
        }
    }

    /** The database holds marks, hidden results and secrets. On Windows the folder inherits its parent's rights. */
    private static void createPrivate(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    static Path in(Path folder) {
        return folder.toAbsolutePath().resolve("qilab.db");
    }

    /** Neither checked nor migrated. */
    static DataSource source(Path file) {
        requireDriver();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.enforceForeignKeys(true);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        SQLiteDataSource source = new FullySynced(config);
        source.setUrl("jdbc:sqlite:" + uri(file.toUri()));
        return source;
    }

    /** SQLite refuses a URI with a host, which is how Java writes {@code \\server\share}, but takes it in the path. */
    static String uri(URI file) {
        return file.toASCIIString().replaceFirst("^file://(?=[^/])", "file:////");
    }

    /** The driver unpacks its native library into the temporary folder, and runs it from there. */
    private static void requireDriver() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new UsageException(Text.tr(
                    "SQLite's native library cannot be loaded from {0}, which may be full, read-only or mounted with"
                            + " noexec. Your data is untouched. Name another folder with"
                            + " QILAB_JAVA_OPTS=-Dorg.sqlite.tmpdir=DIR.",
                    System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"))));
        }
    }

    private static DataSource prepared(Path file, BiConsumer<DataSource, String> migration) {
        DataSource source = source(file);
        try {
            String health = ask(source, "PRAGMA quick_check(1)");
            if (!health.equals("ok")) {
                throw unusable(file, health.replace('\n', ' '));
            }
            migration.accept(source, file.toString());
            ask(source, "PRAGMA journal_mode = WAL");
            return source;
        } catch (SQLException | FlywayException e) {
            if (StorageException.isDiskFull(e)) {
                throw new UsageException(Text.tr(
                        "{0} cannot be opened, because its disk is full or failing ({1}): make room there.",
                        file, StorageException.reason(e)));
            }
            throw unusable(file, StorageException.reason(e));
        }
    }

    private static String ask(DataSource source, String pragma) throws SQLException {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement();
                ResultSet answer = statement.executeQuery(pragma)) {
            return answer.next() ? answer.getString(1) : "";
        }
    }

    private static UsageException unusable(Path file, String reason) {
        return new UsageException(Text.tr(
                "{0} cannot be used as qilab's database ({1}): put a backup in its place, or choose another folder"
                        + " with --data.",
                file, reason));
    }

    private static Text reason(IOException failure) {
        return failure instanceof FileAlreadyExistsException
                ? Text.tr("it is a file, not a folder")
                : UnreadableFileException.reason(failure);
    }

    /**
     * On macOS a plain fsync leaves the data in the drive's own cache, where a power cut loses it. Other systems ignore
     * these pragmas. The driver's {@code enableFullSync} misspells the first, and so does nothing.
     */
    private static final class FullySynced extends SQLiteDataSource {
        FullySynced(SQLiteConfig config) {
            super(config);
        }

        @Override
        public SQLiteConnection getConnection(String user, String password) throws SQLException {
            SQLiteConnection connection = super.getConnection(user, password);
            try (Statement statement = connection.createStatement()) {
                statement.execute("PRAGMA fullfsync = ON");
                statement.execute("PRAGMA checkpoint_fullfsync = ON");
                return connection;
            } catch (SQLException e) {
                connection.close();
                throw e;
            }
        }
    }
}
