package qilab.grader.judge;

import java.util.List;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.report.CheckResult;

/**
 * A check of qilab's own that an exercise turns on in {@code exercise.yaml}. It judges how the work was done, not
 * whether the answer is right. So it comes after the author's checks, is run only for {@link Extent#EVERY_CHECK}, and is
 * never tried again with a helper of the reference's. Any number of threads may judge with it at once.
 */
public interface ExtraCheck {
    /** Its result for a submission that could not be run. */
    CheckResult skipped();

    /**
     * @param handedIn every source of the submission, also those that the answer does not need
     * @param earlier the results of the author's checks
     */
    CheckResult judge(GuardedProgram answer, List<Source> handedIn, List<CheckResult> earlier);

    /** What the author has to correct for this check to be fair. Each names a file and the next step. */
    default List<Text> complaints() {
        return List.of();
    }
}
