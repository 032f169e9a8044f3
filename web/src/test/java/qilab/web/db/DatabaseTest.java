package qilab.web.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.feedback.UsageException;

class DatabaseTest {
    @TempDir
    Path folder;

    @Test
    void livesInAFolderWhoseNameMeansSomethingInAUrl() {
        Path odd = folder.resolve("進度 50% #1 &a=b");
        try (Database database = Database.inFolder(odd)) {
            database.write(handle -> handle.execute("INSERT INTO setting VALUES ('a', '棋')"));
        }
        try (Database database = Database.inFolder(odd)) {
            assertThat(settings(database)).containsExactly("棋");
        }
        assertThat(odd.resolve("qilab.db")).isNotEmptyFile();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanEnterANewFolderAndAnOldOneKeepsItsRights() throws IOException {
        Path old = Files.setPosixFilePermissions(
                Files.createDirectory(folder.resolve("old")), PosixFilePermissions.fromString("rwxrwx---"));

        Database.inFolder(old).close();
        Database.inFolder(folder.resolve("new")).close();

        assertThat(Stream.of(Files.getPosixFilePermissions(old), Files.getPosixFilePermissions(folder.resolve("new")))
                        .map(PosixFilePermissions::toString))
                .containsExactly("rwxrwx---", "rwx------");
    }

    @Test
    void aCommitIsAskedToReachTheDiskItself() {
        try (Database database = Database.inFolder(folder)) {
            List<Integer> settings = database.write(handle -> Stream.of(
                            "synchronous", "fullfsync", "checkpoint_fullfsync")
                    .map(name ->
                            handle.select("PRAGMA " + name).mapTo(Integer.class).one())
                    .toList());
            assertThat(settings).containsExactly(2, 1, 1);
        }
    }

    /** On POSIX, a path that starts with two slashes is an ordinary one, so SQLite can open this "share". */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNetworkShareIsNamedAsSqliteAcceptsIt() {
        Database.inFolder(folder).close();
        Path backup = folder.resolve("備份 1.db");
        URI onShare = URI.create(backup.toUri().toString().replace("file:///", "file://"));
        assertThat(onShare.getAuthority()).isNotEmpty();

        Jdbi.create(SqliteFile.source(SqliteFile.in(folder)))
                .useHandle(handle -> handle.execute("VACUUM INTO ?", SqliteFile.uri(onShare)));

        assertThat(backup).isNotEmptyFile();
    }

    @Test
    void aDatabaseFromANewerVersionIsRefusedUntouched() throws IOException {
        try (Database database = Database.inFolder(folder)) {
            database.write(handle -> handle.execute("""
                    INSERT INTO flyway_schema_history
                        (installed_rank, version, description, type, script, installed_by, execution_time, success)
                    VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', '', 1, TRUE)"""));
        }
        assertRefusedUntouched("newer qilab");
    }

    @Test
    void aDamagedFileIsRefusedUntouched() throws IOException {
        Files.writeString(folder.resolve("qilab.db"), "This was never a database. ".repeat(100));
        assertRefusedUntouched("cannot be used as qilab's database");
    }

    @Test
    void aFileIsNoDataFolder() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> Database.inFolder(file))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("not a folder");
    }

    @Test
    void aChangeThatFailsHalfwayLeavesNothing() {
        try (Database database = Database.inFolder(folder)) {
            assertThatThrownBy(() -> database.write(handle -> {
                        handle.execute("INSERT INTO setting VALUES ('a', 'first')");
                        handle.select("PRAGMA max_page_count = 1")
                                .mapTo(Integer.class)
                                .one();
                        return handle.execute("INSERT INTO setting VALUES ('b', ?)", "x".repeat(1 << 20));
                    }))
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("full");
            assertThat(settings(database)).isEmpty();
        }
    }

    @Test
    void dataGoesWhereEachSystemWantsIt() {
        assertThat(DataFolder.location(Map.of("LOCALAPPDATA", "local"), "Windows 11", "home"))
                .isEqualTo(Path.of("local/qilab/data"));
        assertThat(DataFolder.location(Map.of(), "Mac OS X", "home"))
                .isEqualTo(Path.of("home/Library/Application Support/qilab"));
        assertThat(DataFolder.location(Map.of(), "Linux", "home")).isEqualTo(Path.of("home/.local/share/qilab"));
        assertThat(DataFolder.location(Map.of("XDG_DATA_HOME", "xdg"), "Linux", "home"))
                .isEqualTo(Path.of("xdg/qilab"));
    }

    private void assertRefusedUntouched(String words) throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve("qilab.db"));
        assertThatThrownBy(() -> Database.inFolder(folder))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(words);
        assertThat(folder.resolve("qilab.db")).hasBinaryContent(before);
    }

    private static List<String> settings(Database database) {
        return database.read(handle ->
                handle.select("SELECT content FROM setting").mapTo(String.class).list());
    }
}
