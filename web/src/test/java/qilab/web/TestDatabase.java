package qilab.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.web.db.Database;

/**
 * A place for a new database. {@link OnPostgresTest} runs the classroom's tests a second time.
 *
 * @param url null for SQLite
 */
public record TestDatabase(Path data, @Nullable String url) {
    private static final Map<Kind, TestDatabase> MODELS = new EnumMap<>(Kind.class);

    static volatile Kind chosen = Kind.valueOf(System.getProperty("qilab.database", "SQLITE"));

    /** Of the kind that this run of the tests is for. */
    public static TestDatabase in(Path data) {
        return chosen.in(data);
    }

    /** As {@link #in}, with the tables already made. Copying them takes a fraction of the time that migrating does. */
    static TestDatabase withTablesIn(Path data) {
        TestDatabase empty = model();
        if (empty.url != null) {
            return new TestDatabase(data, TestPostgres.copyOf(empty.url));
        }
        try {
            Path file = Files.createDirectories(data).resolve("qilab.db");
            if (!Files.exists(file)) {
                Files.copy(empty.data.resolve("qilab.db"), file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new TestDatabase(data, null);
    }

    public Database open() {
        return url == null ? Database.inFolder(data) : Database.at(url);
    }

    /** A command's arguments, followed by the option that leads it here. */
    public String[] after(String... arguments) {
        Stream<String> option = url == null ? Stream.of("--data", data.toString()) : Stream.of("--db", url);
        return Stream.concat(Stream.of(arguments), option).toArray(String[]::new);
    }

    private static synchronized TestDatabase model() {
        return MODELS.computeIfAbsent(chosen, kind -> {
            TestDatabase model = kind.in(Path.of("target", "tables-" + UUID.randomUUID()));
            model.open().close();
            return model;
        });
    }

    /** For a test that names both. */
    public enum Kind {
        SQLITE,
        POSTGRESQL;

        public TestDatabase in(Path data) {
            return new TestDatabase(data, this == SQLITE ? null : TestPostgres.newDatabase());
        }
    }
}
