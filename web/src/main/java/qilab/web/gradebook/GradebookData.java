package qilab.web.gradebook;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import qilab.grader.course.Exercise;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.mark.Mark;
import qilab.web.mark.MarkStore;
import qilab.web.mark.MarkTable;
import qilab.web.mark.TotalMark;
import qilab.web.submission.OfferedExercises;

/** What the staff's pages read. */
public record GradebookData(
        OfferedExercises exercises, AccountStore accounts, MarkStore marks, StaffSubmissionStore work) {
    /** Every student who is still in the course, with their mark in one exercise. */
    List<Row> rows(Exercise exercise) {
        MarkTable book = marks.ofExercise(exercise.id());
        return accounts.students().stream()
                .filter(Account::active)
                .map(student -> new Row(student, book.total(student.id(), exercise.id())))
                .toList();
    }

    /** Whether the attempt that counts has points which its student cannot see yet. */
    boolean withholds(Mark mark, Instant now) {
        return Optional.ofNullable(mark.counted())
                .flatMap(counted -> work.report(counted.id()))
                .filter(report -> mark.terms().visible(report, now).withheld() > 0)
                .isPresent();
    }

    record Row(Account student, TotalMark total) {
        public Mark mark() {
            return total.automatic();
        }

        /** Unique, since the login is. */
        public String label() {
            return (student.login() + " " + student.name()).strip();
        }
    }
}
