package qilab.web.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.web.SmallCourse.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.UsageException;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.TestDatabase;
import qilab.web.TestPostgres;
import qilab.web.db.BackupFile;
import qilab.web.db.Database;
import qilab.web.http.Role;

class BackupTest {
    @TempDir
    Path folder;

    @Test
    void aBackupTakenUnderLoadIsWholeAndARestoredSiteGradesWhatWaited() throws IOException {
        SmallCourse course = SmallCourse.in(folder);
        Path file = folder.resolve("備份 50%/term #1.db");
        List<String> receipts = new CopyOnWriteArrayList<>();
        List<String> promised;
        String token;
        try (TestClassroom room = new TestClassroom(folder, course)) {
            token = room.token(room.account(Role.STUDENT, "007", "王小美"));
            Api mei = new Api(room.url(""), token);
            receipts.add(mei.handIn("twice", RIGHT));
            mei.report(receipts.get(0));
            AtomicBoolean enough = new AtomicBoolean();
            CompletableFuture<Void> stream = CompletableFuture.runAsync(() -> {
                while (!enough.get()) {
                    receipts.add(mei.handIn("twice", RIGHT));
                }
            });
            Api.await(() -> receipts.size() > 3);
            promised = List.copyOf(receipts).subList(0, 4);
            backUp(room.storage, file);
            enough.set(true);
            stream.join();
        }
        try (TestClassroom room = new TestClassroom(folder.resolve("elsewhere"), course)) {
            room.close();
            BackupFile.restore(file, room.storage::open, Cache.forUser());
            try (Ledger ledger = new Ledger(room.storage.open())) {
                assertThat(
                                ledger.count(
                                        "account JOIN enrolment ON account_id = id WHERE login = '007' AND name = '王小美' AND active"))
                        .isOne();
                assertThat(
                                ledger.count(
                                        "submission WHERE id NOT IN (SELECT submission_id FROM result UNION SELECT task_instance FROM scheduled_tasks)"))
                        .isZero();
            }
            room.start();
            Api mei = new Api(room.url(""), token);
            assertThat(promised)
                    .allSatisfy(id ->
                            assertThat(mei.report(id).path("score").asInt()).isEqualTo(10));
        }
    }

    @Test
    void nothingIsOverwrittenAndNothingEmptyPassesForABackup() throws IOException {
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        Path file = folder.resolve("backup.db");
        assertThatThrownBy(() -> backUp(storage, file)).hasMessageContaining("holds no data");
        assertThat(folder).isEmptyDirectory();
        try (Ledger ledger = new Ledger(storage.open())) {
            ledger.student("001");
            backUp(storage, file);
            ledger.student("002");

            assertThatThrownBy(() -> backUp(storage, file)).hasMessageContaining("already exists");
            assertThatThrownBy(() -> backUp(storage, file.resolve("inside.db")))
                    .hasMessageContaining("backup.db is in the way");
            assertThatThrownBy(() -> BackupFile.restore(file, storage::open, Cache.forUser()))
                    .hasMessageContaining("in use");
            Path cut = Files.write(folder.resolve("cut.db"), Arrays.copyOf(Files.readAllBytes(file), 10_000));
            assertThatThrownBy(() -> BackupFile.restore(cut, storage::open, Cache.forUser()))
                    .hasMessageContaining("cannot be read as a backup");
            assertThat(ledger.count("account")).isEqualTo(2);
        }
    }

    @Test
    void aDatabaseFromANewerVersionIsRefusedWithNoMigrationRun() {
        TestDatabase storage = TestDatabase.in(folder.resolve("data"));
        try (Ledger ledger = new Ledger(storage.open())) {
            ledger.database()
                    .write(handle ->
                            handle.execute("UPDATE flyway_schema_history SET version = '999' WHERE version = '3'"));

            assertThatThrownBy(storage::open).isInstanceOf(UsageException.class).hasMessageContaining("newer qilab");
            assertThatThrownBy(() -> backUp(storage, folder.resolve("backup.db")))
                    .hasMessageContaining("newer qilab");
            assertThat(ledger.count("flyway_schema_history WHERE version = '3'"))
                    .isZero();
        }
    }

    @Test
    void noErrorQuotesTheDatabasesPassword() {
        for (String url : List.of(
                TestPostgres.newDatabase().replace("?", "missing?") + "&password=sesame",
                "postgres://me:sesame@127.0.0.1/x")) {
            assertThatThrownBy(() -> Database.at(url))
                    .isInstanceOf(UsageException.class)
                    .hasMessageNotContaining("sesame");
        }
    }

    private static void backUp(TestDatabase storage, Path file) {
        if (storage.url() == null) {
            BackupFile.ofFolder(storage.data(), file);
        } else {
            BackupFile.ofPostgres(storage.url(), file);
        }
    }
}
