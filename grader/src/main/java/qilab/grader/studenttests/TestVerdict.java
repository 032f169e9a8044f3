package qilab.grader.studenttests;

import qilab.grader.testrun.TestEnd;
import qilab.grader.wire.InterruptionKind;
import qilab.grader.wire.TestFailure;

/** All that a student learns of one of their tests from its runs on the reference and the wrong answers. */
enum TestVerdict {
    CAUGHT_A_FAULT,
    /** It passes on the reference, and caught nothing. */
    PASSES,
    /** Likewise, and none of its assertions can fail. */
    ASSERTS_NOTHING,
    FAILS,
    /** It passed on the reference at first, and did not later. */
    UNSTEADY,
    NEVER_ENDS,
    /** It reached code of the tests that did not compile or is forbidden. */
    SET_ASIDE,
    /** It is disabled, or gave up at an assumption. */
    SKIPPED,
    /** It is marked as a test, but JUnit takes it for none. */
    OVERLOOKED;

    /** As far as one run can tell. */
    static TestVerdict of(TestEnd end) {
        if (!(end instanceof TestEnd.Reported reported)) {
            return NEVER_ENDS;
        }
        TestFailure failure = reported.outcome().failure();
        if (failure == null) {
            return reported.outcome().passed() > 0 ? PASSES : SKIPPED;
        }
        boolean unusable =
                failure.kind() == TestFailure.Kind.UNCOMPILED || failure.cause().ending() == InterruptionKind.FORBIDDEN;
        return unusable ? SET_ASIDE : FAILS;
    }
}
