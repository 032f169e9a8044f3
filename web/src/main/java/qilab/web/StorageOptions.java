package qilab.web;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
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
            description = "A classroom's PostgreSQL database, instead of SQLite in --data.")
    @Nullable
    String url;

    Path folder() {
        return data == null ? DataFolder.forUser() : data;
    }

    /** Makes the database if it is missing. */
    Database open() {
        return postgres().map(Database::at).orElseGet(() -> Database.inFolder(folder()));
    }

    /** For a worker, which never changes the schema under a running server. */
    Database openOfServer() {
        return postgres().map(Database::ofServerAt).orElseGet(() -> Database.ofServerIn(folder()));
    }

    Optional<String> postgres() {
        return Optional.ofNullable(url);
    }
}
