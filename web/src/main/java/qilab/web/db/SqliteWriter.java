package qilab.web.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * What writing to SQLite needs beyond a transaction. Its own lock lets waiting writers sleep and overtake each other,
 * and it goes on committing to a file that has been deleted or replaced.
 */
final class SqliteWriter {
    private final ReentrantLock turn = new ReentrantLock(true);
    private final Path file;
    private final Optional<Object> identity;

    SqliteWriter(Path file) {
        this.file = file;
        this.identity = identity();
    }

    <T> T inTurn(Supplier<T> transaction) {
        turn.lock();
        try {
            requireSameFile();
            T result = transaction.get();
            requireSameFile();
            return result;
        } finally {
            turn.unlock();
        }
    }

    private void requireSameFile() {
        if (!identity().equals(identity)) {
            throw lost();
        }
    }

    /** Empty on Windows, where an open file can be neither deleted nor replaced. */
    private Optional<Object> identity() {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey());
        } catch (IOException e) {
            throw lost();
        }
    }

    private static StorageException lost() {
        return new StorageException(new IllegalStateException("the database's file has been removed or replaced"));
    }
}
