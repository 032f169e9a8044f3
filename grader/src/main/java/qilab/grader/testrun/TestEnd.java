package qilab.grader.testrun;

import java.time.Duration;
import qilab.grader.sandbox.WorkerAnswer;
import qilab.grader.wire.TestOutcome;

/** How a test ended for one submission. */
public sealed interface TestEnd {
    /** @param demand the time that it computed or waited, as far as that was long enough to be measured */
    record Reported(TestOutcome outcome, Duration demand) implements TestEnd {}

    /** Its worker was lost, with this last answer. */
    record Lost(WorkerAnswer answer, Duration limit) implements TestEnd {}

    default boolean failed() {
        return !(this instanceof Reported reported) || reported.outcome().failure() != null;
    }
}
