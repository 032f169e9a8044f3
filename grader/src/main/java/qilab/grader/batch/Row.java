package qilab.grader.batch;

import org.jspecify.annotations.Nullable;
import qilab.grader.batch.download.Handin;
import qilab.grader.batch.download.Layout;
import qilab.grader.batch.sheet.Mark;
import qilab.grader.batch.summary.Standing;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/**
 * One student's line in the results.
 *
 * @param refusal why the work was rejected; null if it was not
 * @param reused whether the report is an earlier run's
 */
record Row(Handin handin, Standing standing, @Nullable Text refusal, boolean reused) {

    String student() {
        return handin.student();
    }

    /** The name for people to read. */
    public String heading() {
        return Visible.line(handin.name().isBlank() ? student() : handin.name());
    }

    /** The feedback page, as a URL from the folder of results. */
    public String link() {
        return OutFolder.REPORTS + "/" + Disk.escaped(student()) + ".html";
    }

    Mark mark(Layout layout) {
        Mark.IdKind kind =
                switch (layout) {
                    case MOODLE -> Mark.IdKind.MOODLE_PARTICIPANT;
                    case CANVAS -> Mark.IdKind.CANVAS_USER;
                    case BLACKBOARD, PLAIN -> Mark.IdKind.SCHOOL;
                };
        return new Mark(
                student(), handin.name(), handin.id(), kind, standing.score(), standing.maxScore(), standing.faults());
    }
}
