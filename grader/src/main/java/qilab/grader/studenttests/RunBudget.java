package qilab.grader.studenttests;

import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.BiPredicate;
import qilab.grader.course.Limits;
import qilab.grader.testrun.TestEnd;
import qilab.grader.wire.TestFailure;
import qilab.grader.wire.TestProgress;

/** Ends one run of a student's tests, of which there may be any number, once they have cost enough. */
final class RunBudget implements BiPredicate<String, TestEnd> {
    static final int MOST_TESTS = 500;

    /** What a library takes to start falls on whichever test first uses it, up to this much. */
    static final Duration LIBRARY_START = Duration.ofSeconds(3);

    private final Duration time;
    private final int workers;
    /** All tests that waited for one set-up share its end. */
    private final Set<Object> losses = Collections.newSetFromMap(new IdentityHashMap<>());

    private Duration spent = Duration.ZERO;
    private int tests;

    /**
     * @param time for the tests themselves. A library's start comes on top
     * @param workers how many the tests may cost, by endless loops, exits or a full heap
     */
    RunBudget(Duration time, int workers) {
        this.time = time.plus(LIBRARY_START);
        this.workers = workers;
    }

    /** What one test may take on code that is taken to be right. */
    static Duration forOneTest(Limits limits) {
        return limits.checkCpu().plus(LIBRARY_START);
    }

    @Override
    public boolean test(String id, TestEnd end) {
        tests++;
        if (end instanceof TestEnd.Lost lost) {
            losses.add(lost.answer());
        } else if (end instanceof TestEnd.Reported reported) {
            spent = spent.plus(reported.demand());
            TestFailure failure = reported.outcome().failure();
            if (failure != null
                    && TestProgress.SPOILING.contains(failure.cause().ending())) {
                losses.add(failure);
            }
        }
        return isUsedUp();
    }

    boolean isUsedUp() {
        return tests > MOST_TESTS || losses.size() >= workers || spent.compareTo(time) > 0;
    }
}
