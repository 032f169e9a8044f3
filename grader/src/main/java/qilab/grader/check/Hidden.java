package qilab.grader.check;

/**
 * What a student does not see of a check until the results are released. More hidden checks run later, and a check
 * cannot need one that is more hidden, so nothing that a student sees depends on what is hidden.
 */
public enum Hidden {
    NOTHING,

    /** The title, the verdict and the points show. The message, the hint, the line and the evidence do not. */
    DETAILS,

    /** The check is left out, and so are its points from the total. */
    RESULT
}
