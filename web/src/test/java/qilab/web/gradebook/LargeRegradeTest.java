package qilab.web.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.web.SmallCourse;
import qilab.web.TestDatabase;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.account.Person;
import qilab.web.db.BatchedWrites;
import qilab.web.db.CommitWatcher;
import qilab.web.db.Database;
import qilab.web.http.RefusedRequest;
import qilab.web.http.Role;
import qilab.web.mark.Mark;
import qilab.web.mark.MarkTable;
import qilab.web.mark.MarkedAttempt;
import qilab.web.site.Stores;
import qilab.web.submission.AttemptSummary;
import qilab.web.submission.RegradeStore;
import qilab.web.submission.SubmissionStore;

/** A receipt waits for one transaction at most, so it is their size that is held here. No job is really graded. */
class LargeRegradeTest {
    private static final int STUDENTS = 4 * BatchedWrites.SIZE + 50;
    private static final Clock CLOCK = Clock.systemUTC();
    private static final Standing BEFORE = new Standing(Set.of("40 / 100"), 0);
    private static final Standing AFTER = new Standing(Set.of("72 / 80"), STUDENTS);

    private TestDatabase storage;
    private Database database;
    private Exercise exercise;
    private List<Account> students;

    @BeforeEach
    void fill(@TempDir Path folder) throws IOException {
        exercise = Course.at(SmallCourse.in(folder).root()).exercise("twice");
        storage = TestDatabase.in(folder.resolve("data"));
        database = storage.open();
        AccountStore accounts = new Stores(database, CLOCK).accounts();
        database.write(handle -> {
            for (int i = 0; i < STUDENTS; i++) {
                accounts.insert(handle, Role.STUDENT, new Person("s" + i, "Student", "", ""));
            }
            handle.execute("INSERT INTO submission (class_id, id, account_id, exercise, number, received_at, sources)"
                    + " SELECT 'first', id, id, 'twice', 1, 0, '[]' FROM account");
            return handle.execute(
                    "INSERT INTO result SELECT 'first', id, 'graded', 40, 100, FALSE, 0, 'old', 40, 100, NULL FROM account");
        });
        students = accounts.students();
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void everyStepIsShortTransactionsAndAfterEachAllMarksAreOldOrAllAreNew() {
        List<Integer> sizes = new ArrayList<>();
        List<Standing> standings = new ArrayList<>();
        watched(
                rows -> {
                    sizes.add(rows);
                    standings.add(standing());
                },
                store -> {
                    store.start("teacher", exercise);
                    store.discard("teacher", "twice", progress());
                    assertThat(count("scheduled_tasks")).isZero();
                    store.start("teacher", exercise);
                    accept(store);
                });

        assertThat(sizes)
                .anyMatch(rows -> rows >= BatchedWrites.SIZE)
                .allMatch(rows -> rows <= 3 * BatchedWrites.SIZE + 1);
        assertThat(standings.stream().distinct()).containsExactly(BEFORE, AFTER);
        assertThat(count("result WHERE report = 'new'")).isEqualTo(STUDENTS);
        assertThat(count("regraded")).isZero();
    }

    @Test
    void anAcceptanceThatWasCutShortCountsWholeAndOutlastsTheNextRegrade() {
        store(database).start("teacher", exercise);
        crashWhen("result WHERE report = 'new'", this::accept);
        assertThat(count("result WHERE report = 'new'")).isEqualTo(BatchedWrites.SIZE);
        SubmissionStore own = new Stores(database, CLOCK).submissions();
        assertThat(students)
                .flatMap(student -> own.attempts(student.id(), "twice"))
                .extracting(AttemptSummary::score)
                .containsOnly(72);
        assertThat(standing()).isEqualTo(AFTER);
        assertThat(store(database).regrades().progress(exercise)).isEmpty();

        store(database).start("teacher", exercise);
        assertThat(standing()).isEqualTo(AFTER);
        assertThat(count("result WHERE report = 'new'")).isEqualTo(STUDENTS);
    }

    @Test
    void aCrashBeforeAStepTakesEffectLeavesNoTraceAndTheStepCanBeTakenAgain() {
        crashWhen("regraded", store -> store.start("teacher", exercise));
        assertThat(store(database).regrades().progress(exercise)).isEmpty();

        store(database).start("teacher", exercise);
        assertThat(progress().total()).isEqualTo(STUDENTS).isEqualTo(count("scheduled_tasks"));
        crashWhen("audit WHERE account_id IS NOT NULL", this::accept);
        assertThat(standing()).isEqualTo(BEFORE);

        accept(store(database));
        assertThat(standing()).isEqualTo(AFTER);
    }

    @Test
    void ofTwoDecisionsOnOneRegradeOnlyTheFirstIsTaken() {
        RegradeReviewStore store = store(database);
        store.start("teacher", exercise);
        RegradeStore.Progress seen = progress();
        store.discard("other", "twice", seen);
        store.start("other", exercise);

        assertThatThrownBy(() -> store.accept("teacher", "twice", seen, shifts()))
                .isInstanceOf(RefusedRequest.class);
        assertThat(standing()).isEqualTo(BEFORE);
        assertThat(progress().total()).isEqualTo(STUDENTS);
    }

    private void accept(RegradeReviewStore store) {
        database.write(handle -> handle.execute(
                "UPDATE regraded SET status = 'graded', score = 72, max_score = 80, full_marks = FALSE, graded_at = 1,"
                        + " report = 'new', shown_score = 72, shown_max_score = 80, fingerprint = ?",
                exercise.fingerprint()));
        store.accept("teacher", "twice", progress(), shifts());
    }

    private List<MarkChange> shifts() {
        MarkTable book = new Stores(database, CLOCK).marks().ofCourse();
        List<MarkedAttempt> fresh = List.of(new MarkedAttempt("", 1, CLOCK.instant(), "graded", 72, 80));
        return students.stream()
                .map(student -> {
                    Mark old = book.mark(student.id(), "twice");
                    return new MarkChange(student, old, new Mark(fresh, old.terms(), old.review(), 80));
                })
                .toList();
    }

    /** Stops the step after the first transaction that leaves such rows. */
    private void crashWhen(String rows, Consumer<RegradeReviewStore> step) {
        IntConsumer crash = changed -> {
            if (count(rows) > 0) {
                throw new IllegalStateException("crash");
            }
        };
        assertThatThrownBy(() -> watched(crash, step)).hasStackTraceContaining("crash");
    }

    private void watched(IntConsumer afterCommit, Consumer<RegradeReviewStore> steps) {
        try (Database real = storage.open();
                Database watched = CommitWatcher.over(real, afterCommit)) {
            steps.accept(store(watched));
        }
    }

    private Standing standing() {
        MarkTable book = new Stores(database, CLOCK).marks().ofCourse();
        return new Standing(
                students.stream()
                        .map(student ->
                                book.mark(student.id(), "twice").unconverted().fraction())
                        .collect(Collectors.toSet()),
                new Stores(database, CLOCK)
                        .audit().entries(0, 10 * STUDENTS).stream()
                                .filter(entry -> entry.what().en().startsWith("Regraded"))
                                .count());
    }

    private RegradeStore.Progress progress() {
        return new Stores(database, CLOCK).regrades().progress(exercise).orElseThrow();
    }

    private int count(String rows) {
        return database.read(handle -> handle.select("SELECT COUNT(*) FROM " + rows)
                .mapTo(Integer.class)
                .one());
    }

    private static RegradeReviewStore store(Database database) {
        return new Stores(database, CLOCK).regradeReviews();
    }

    /** @param logged how many moved marks the audit log shows */
    private record Standing(Set<String> marks, long logged) {}
}
