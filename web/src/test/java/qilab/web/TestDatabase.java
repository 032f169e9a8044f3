package qilab.web;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.web.db.Database;

/**
 * A place for a new database. The build runs the classroom's tests twice, the second time with
 * {@code -Dqilab.database=POSTGRESQL}.
 *
 * @param url null for SQLite
 */
public record TestDatabase(Path data, @Nullable String url) {
    /** Of the kind that this run of the tests is for. */
    public static TestDatabase in(Path data) {
        return Kind.valueOf(System.getProperty("qilab.database", "SQLITE")).in(data);
    }

    public Database open() {
        return url == null ? Database.inFolder(data) : Database.at(url);
    }

    /** A command's arguments, followed by the option that leads it here. */
    public String[] after(String... arguments) {
        Stream<String> option = url == null ? Stream.of("--data", data.toString()) : Stream.of("--db", url);
        return Stream.concat(Stream.of(arguments), option).toArray(String[]::new);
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
