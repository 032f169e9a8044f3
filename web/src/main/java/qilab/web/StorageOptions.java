package qilab.web;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.db.DataFolder;
import qilab.web.db.Database;

/** Where a command finds the database. */
final class StorageOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of the SQLite database. By default, the system's place for user data.")
    @Nullable
    Path data;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "A classroom's PostgreSQL database, instead of SQLite.")
    @Nullable
    String url;

    Path folder() {
        return data == null ? DataFolder.forUser() : data;
    }

    /** Makes the database if it is missing. */
    Database open() {
        if (url != null) {
            throw new UsageException(Text.of("--db is not supported by this build.", "這個版本不支援 --db。"));
        }
        return Database.inFolder(folder());
    }
}
