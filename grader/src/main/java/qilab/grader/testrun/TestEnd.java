package qilab.grader.testrun;

import java.time.Duration;
import java.util.Optional;
import qilab.grader.sandbox.WorkerAnswer;
import qilab.grader.wire.TestFailure;
import qilab.grader.wire.TestOutcome;

/** How a test ended for one submission. */
public sealed interface TestEnd {
    /** @param demand the time that it computed or waited, as far as that was long enough to be measured */
    record Reported(TestOutcome outcome, Duration demand) implements TestEnd {}

    /** Its worker was lost, with this last answer. */
    record Lost(WorkerAnswer answer, Duration limit) implements TestEnd {}

    /** What JUnit said, if it ran no test since one class is ill-formed, say by a {@code @BeforeAll} that is not static. */
    default Optional<String> refusalOfJunit() {
        TestFailure failure =
                this instanceof Reported reported ? reported.outcome().failure() : null;
        return Optional.ofNullable(failure)
                .map(TestFailure::cause)
                .filter(cause -> cause.type().equals("org.junit.platform.launcher.core.DiscoveryIssueException"))
                .map(cause -> cause.message().replaceFirst("(?s).*?\\[ERROR] ([^\r\n]*).*", "$1"));
    }

    default boolean failed() {
        return !(this instanceof Reported reported) || reported.outcome().failure() != null;
    }
}
