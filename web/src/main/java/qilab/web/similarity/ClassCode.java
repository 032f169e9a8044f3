package qilab.web.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import qilab.grader.feedback.Source;
import qilab.grader.similarity.ComparedWork;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.gradebook.StaffSubmissionStore;
import qilab.web.mark.MarkStore;
import qilab.web.mark.MarkTable;
import qilab.web.mark.MarkedAttempt;

/** What one class handed in. */
public record ClassCode(AccountStore accounts, MarkStore marks, StaffSubmissionStore submissions) {
    /**
     * Each student's attempt that counts, or else their newest. Two lists are equal while those stay the same.
     *
     * @param earlierClass what to put before the names if this is an earlier class, whose leavers count too; else empty
     */
    List<ComparedWork> of(String exercise, String earlierClass) {
        boolean earlier = !earlierClass.isEmpty();
        MarkTable table = marks.ofExercise(exercise);
        List<ComparedWork> works = new ArrayList<>();
        for (Account student : accounts.students()) {
            MarkedAttempt attempt = table.mark(student.id(), exercise).shown().orElse(null);
            if (attempt != null && (earlier || student.active())) {
                String name = ((earlier ? earlierClass + " / " : "") + student.login() + " " + student.name()).strip();
                works.add(new ComparedWork(name, student.id(), earlier, new StoredCode(submissions, attempt.id())));
            }
        }
        return works;
    }

    boolean hidesNames(String exercise) {
        return marks.byHand().rubric(exercise).anonymous();
    }

    private record StoredCode(StaffSubmissionStore store, String submission) implements Supplier<List<Source>> {
        @Override
        public List<Source> get() {
            return store.sources(submission);
        }
    }
}
