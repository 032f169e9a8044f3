package qilab.grader.judge;

/** How many of an exercise's checks are run. */
public enum Extent {
    EVERY_CHECK,

    /**
     * Each of the author's checks once, on the answer as it is: none is tried again with a helper of the reference's.
     * Here and below, a graded report has no {@link ExtraCheck}.
     */
    WITHOUT_FOLLOW_THROUGH,

    /** Enough to know whether the answer is right. The checks after a failed one are skipped. */
    UNTIL_A_FAILURE
}
