package qilab.grader.judge;

/** How many of an exercise's checks are run. */
public enum Extent {
    EVERY_CHECK,

    /** Enough to know whether the answer is right. The checks after a failed one are skipped. */
    UNTIL_A_FAILURE
}
