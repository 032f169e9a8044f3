package qilab.web.db;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationVersion;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

/**
 * A database at one instant, as an SQLite file whichever kind it came from. Making one never migrates or blocks the
 * source. The file appears whole or not at all, and only its owner can read it.
 */
public final class BackupFile {
    private BackupFile() {}

    public static void ofFolder(Path folder, Path file) {
        Path database = SqliteFile.in(folder);
        if (!Files.isRegularFile(database)) {
            throw Migrations.noData(folder.toString());
        }
        DataSource source = SqliteFile.source(database);
        write(file, draft -> {
            Migrations.version(source, database.toString());
            Jdbi.create(source).useHandle(handle -> handle.execute("VACUUM INTO ?", SqliteFile.uri(draft.toUri())));
        });
    }

    public static void ofPostgres(String url, Path file) {
        Postgres postgres = Postgres.at(url);
        write(file, draft -> {
            MigrationVersion version = Migrations.version(postgres.source(), postgres.name());
            DataSource copy = SqliteFile.source(draft);
            Migrations.applyUpTo(copy, version);
            Jdbi.create(postgres.source()).useTransaction(from -> {
                from.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
                Jdbi.create(copy).useTransaction(to -> SchemaTables.of(to).copy(from, to));
            });
        });
    }

    /**
     * The backup itself is left as it is, also if it comes from an older qilab.
     *
     * @param target is opened only once the backup has proved sound. It must have no accounts or classes.
     */
    public static void restore(Path file, Supplier<Database> target, Cache cache) {
        try (ScratchFolder scratch = cache.scratch()) {
            DataSource backup = migratedCopy(file, SqliteFile.in(scratch.path()));
            try (Database database = target.get();
                    Handle from = Jdbi.open(backup)) {
                database.write(to -> {
                    if (to.select(
                                            "SELECT COUNT(*) + (SELECT COUNT(*) FROM school_class WHERE created_at > 0) FROM account")
                                    .mapTo(Integer.class)
                                    .one()
                            > 0) {
                        throw new UsageException(
                                Text.tr(
                                        "That database is in use, so it was left untouched: restore into a new --data folder or an empty --db."));
                    }
                    SchemaTables.of(from).copy(from, to);
                    return Stream.of(JobQueue.values())
                            .mapToInt(queue -> to.execute("UPDATE " + queue.table() + " SET picked = FALSE"))
                            .sum();
                });
            }
        }
    }

    private static DataSource migratedCopy(Path file, Path copy) {
        if (!Files.isRegularFile(file)) {
            throw new UsageException(Text.tr("There is no file {0}.", file));
        }
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                Files.copy(file, out);
            }
            DataSource source = SqliteFile.source(copy);
            String health = Jdbi.create(source)
                    .withHandle(handle -> handle.select("PRAGMA integrity_check(1)")
                            .mapTo(String.class)
                            .one());
            if (!health.equals("ok")) {
                throw new IOException(health.lines().findFirst().orElse(""));
            }
            Migrations.version(source, file.toString());
            Migrations.apply(source, file.toString());
            return source;
        } catch (IOException | JdbiException | FlywayException e) {
            throw new UsageException(Text.tr("{0} cannot be read as a backup ({1}).", file, reason(e)));
        }
    }

    private static void write(Path file, Consumer<Path> fill) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.exists(file) || folder == null) {
            throw new UsageException(Text.tr("{0} already exists: choose a new name.", file));
        }
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), ".qilab-backup", ".part");
            try {
                fill.accept(draft);
                try (FileChannel channel = FileChannel.open(draft, WRITE)) {
                    channel.force(true);
                }
                Files.move(draft, file);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | JdbiException | FlywayException e) {
            throw new UsageException(Text.tr("The backup {0} was not written ({1}).", file, reason(e)));
        }
    }

    private static Text reason(Exception failure) {
        return failure instanceof IOException ofFile
                ? UnreadableFileException.reason(ofFile)
                : Text.plain(StorageException.reason(failure));
    }
}
