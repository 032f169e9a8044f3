package qilab.web.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.web.account.AccountStore;
import qilab.web.db.Database;

class DraftStoreTest {
    private static final Exercise EXERCISE = Course.builtIn().exercise("banqi-shuffle");

    private Database database;
    private DraftStore drafts;
    private String account;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.inFolder(folder);
        drafts = new DraftStore(database, Clock.systemUTC());
        account =
                new AccountStore(database, Clock.systemUTC()).selfStudyLearner().account();
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aSaveThatWasOvertakenByItsOwnTabIsDropped() {
        drafts.save(account, EXERCISE, typed("newer", "tab", 2), "");
        drafts.save(account, EXERCISE, typed("older", "tab", 1), "");
        drafts.recover(account, EXERCISE, typed("older", "tab", 1), "");

        assertThat(text()).isEqualTo("newer");
        assertThat(drafts.backups(account, EXERCISE)).isEmpty();
    }

    @Test
    void aTabThatHasSeenTheDraftNeedsNoBackup() {
        drafts.save(account, EXERCISE, typed("one", "first", 1), "");
        String seen = drafts.current(account, EXERCISE).fingerprint();

        assertThat(drafts.save(account, EXERCISE, typed("two", "second", 1), seen))
                .isEmpty();
        assertThat(text()).isEqualTo("two");
    }

    @Test
    void recoveredTextNeverDisplacesNewerWork() {
        drafts.save(account, EXERCISE, typed("start", "crashed", 1), "");
        String start = drafts.current(account, EXERCISE).fingerprint();
        drafts.save(account, EXERCISE, typed("a week later", "other", 1), start);

        String backup = drafts.recover(account, EXERCISE, typed("left behind", "crashed", 2), start)
                .orElseThrow();

        assertThat(text()).isEqualTo("a week later");
        assertThat(drafts.backedUp(account, EXERCISE, backup)
                        .orElseThrow()
                        .get(0)
                        .text())
                .isEqualTo("left behind");
        assertThat(drafts.recover(account, EXERCISE, typed("left behind", "crashed", 2), start))
                .isEmpty();
        assertThat(drafts.backedUp("somebody else", EXERCISE, backup)).isEmpty();
    }

    /** Each tab only appends words, so a word is lost if it is in neither the draft nor a backup. */
    @Test
    void noWordIsLostHoweverTabsAndResetsInterleave() {
        Random random = new Random(5);
        drafts.save(account, EXERCISE, typed("", "", 0), "");
        Draft[] seen = new Draft[3];
        Arrays.fill(seen, drafts.current(account, EXERCISE));
        List<String> words = new ArrayList<>();
        for (int step = 1; step <= 150; step++) {
            int tab = random.nextInt(seen.length);
            int move = random.nextInt(8);
            if (move == 0) {
                drafts.replace(account, EXERCISE, EXERCISE.skeleton(), Backup.Reason.RESET);
                continue;
            } else if (move > 2) {
                words.add("<" + step + ">");
                Draft typed = typed(seen[tab].sources().get(0).text() + "<" + step + ">", "tab" + tab, step);
                if (move == 3) {
                    drafts.recover(account, EXERCISE, typed, seen[tab].fingerprint());
                } else {
                    drafts.save(account, EXERCISE, typed, seen[tab].fingerprint());
                }
            }
            seen[tab] = drafts.current(account, EXERCISE);
        }

        String kept = drafts.backups(account, EXERCISE).stream()
                .map(backup -> drafts.backedUp(account, EXERCISE, backup.id())
                        .orElseThrow()
                        .get(0)
                        .text())
                .collect(Collectors.joining("", text(), ""));
        assertThat(kept).contains(words);
    }

    private String text() {
        return drafts.current(account, EXERCISE).sources().get(0).text();
    }

    private static Draft typed(String text, String writer, long sequence) {
        return new Draft(List.of(new Source("Banqi.java", text)), new Stamp(writer, sequence));
    }
}
