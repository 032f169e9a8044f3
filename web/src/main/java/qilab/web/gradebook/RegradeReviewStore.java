package qilab.web.gradebook;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.web.audit.AuditStore;
import qilab.web.audit.Change;
import qilab.web.mark.Work;
import qilab.web.submission.RegradeStore;

/** Reads a regrade's results, and logs each step of it in the step's own transaction. */
record RegradeReviewStore(RegradeStore regrades, AuditStore audit) {
    /** Returns how many submissions were queued. */
    int start(String actor, Exercise exercise) {
        return regrades.database().write(handle -> {
            int queued = regrades.start(handle, exercise);
            if (queued > 0) {
                Text what = Text.of("Started a regrade. Submissions: {0}.", "開始重新評分，共 {0} 份作答。", queued);
                audit.record(handle, Change.by(actor, what).in(exercise.id()));
            }
            return queued;
        });
    }

    /** By submission, without those on which the grader failed. */
    Map<String, Work> results(String exercise) {
        return regrades.database()
                .read(handle -> handle.select("""
                        SELECT submission_id, number, received_at, status, score, max_score
                        FROM regraded JOIN submission ON submission.id = submission_id
                        WHERE exercise = ? AND score IS NOT NULL""", exercise)
                        .map((row, context) -> new Work(
                                row.getString("submission_id"),
                                row.getInt("number"),
                                Instant.ofEpochMilli(row.getLong("received_at")),
                                row.getString("status"),
                                row.getInt("score"),
                                row.getInt("max_score")))
                        .collectToMap(Work::id, work -> work));
    }

    /** False, with nothing changed, if there is no finished regrade. */
    boolean accept(String actor, String exercise, List<Shift> shifts) {
        return regrades.database().write(handle -> {
            if (!regrades.accept(handle, exercise)) {
                return false;
            }
            for (Shift shift : shifts) {
                Text what = Text.of("Regraded: {0} → {1}.", "重新評分：{0} → {1}。", shift.before(), shift.after())
                        .then(shift.override() == null ? Text.EMPTY : Text.of("The override stays.", "手動給的分數維持不變。"));
                audit.record(
                        handle,
                        Change.by(actor, what).about(shift.student().id()).in(exercise));
            }
            audit.record(
                    handle,
                    Change.by(actor, Text.of("Accepted the regrade.", "採用了重新評分的結果。"))
                            .in(exercise));
            return true;
        });
    }

    void discard(String actor, String exercise) {
        if (regrades.progress(exercise).isPresent()) {
            regrades.database().write(handle -> {
                regrades.discard(handle, exercise);
                return audit.record(
                        handle,
                        Change.by(actor, Text.of("Discarded the regrade.", "捨棄了重新評分的結果。"))
                                .in(exercise));
            });
        }
    }
}
